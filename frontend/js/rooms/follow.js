import { stamped } from "../widgets/countdown.js";

const RECONNECT_MS = 1000;
// The server sends a heartbeat every 15 s.
const SILENCE_MS = 35_000;

/** Keep up with a room through server-sent events, reconnecting whenever they stop. */
export function follow(api, code, { onRoom, onTrouble, onGone }, signal) {
  let source, timer;

  function expectNews(withinMs) {
    clearTimeout(timer);
    timer = setTimeout(reconnect, withinMs);
  }

  function connect() {
    source?.close();
    // Only the first event answers a request.
    let askedAt = performance.now();
    source = new EventSource(`/api/v1/rooms/${code}/events`);
    source.onmessage = (event) => {
      expectNews(SILENCE_MS);
      onTrouble(false);
      onRoom({ ...JSON.parse(event.data), askedAt });
      askedAt = undefined;
    };
    source.addEventListener("heartbeat", () => expectNews(SILENCE_MS));
    source.onerror = () => {
      source.close();
      expectNews(RECONNECT_MS);
    };
    expectNews(SILENCE_MS);
  }

  /** A stream cannot say why it failed, so ask plainly first. */
  async function reconnect() {
    try {
      const room = await stamped(() => api.get(`/rooms/${code}`));
      if (signal.aborted) return;
      onTrouble(false);
      onRoom(room);
      connect();
    } catch (error) {
      if (signal.aborted) return;
      if (error.status === 404) return onGone();
      onTrouble(true);
      expectNews(RECONNECT_MS);
    }
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    source.close();
  });
  addEventListener("offline", () => onTrouble(true), { signal });
  connect();
  return { refresh: () => expectNews(0) };
}

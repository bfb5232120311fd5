import { stamped } from "../widgets/countdown.js";
import { applyEvent, clockOffset } from "./changes.js";
import { shareStreams } from "./stream-share.js";

const RECONNECT_MS = 1000;
// The server sends a heartbeat every 15 s.
const SILENCE_MS = 35_000;
// The server takes someone who has been silent for 30 s to be away.
const REPORT_MS = 10_000;
// A stream brings a change within about a tenth of a second.
const STREAM_LAG_MS = 500;

/**
 * Keep up with a room through server-sent events, reconnecting whenever they stop. `onRoom` always
 * gets a whole room, with `askedAt`: when, by the page's clock, its clocks were read.
 *
 * A browser has only six connections to a site, so a hidden tab gives up its stream and reports in,
 * and a window that is one too many asks for the room every second.
 */
export function follow(api, code, { onRoom, onTrouble, onGone }, signal) {
  const path = `/rooms/${code}`;
  const awaited = new Set();
  let source, timer, offset, latest;
  let attempt = 0;
  const streams = shareStreams(connect, signal);

  function later(work, afterMs) {
    clearTimeout(timer);
    timer = setTimeout(work, afterMs);
  }

  function hear(room, askedAt) {
    offset = clockOffset(offset, { now: room.now, askedAt, heardAt: performance.now() });
    const timed = { ...room, askedAt: askedAt ?? room.now + offset };
    if (!(latest?.version > room.version)) latest = room;
    onTrouble(false);
    onRoom(timed);
    for (const check of awaited) check();
  }

  function connect() {
    source?.close();
    if (document.hidden) return later(reconnect, REPORT_MS);
    if (!streams.hasPlace()) return later(reconnect, RECONNECT_MS);
    // Only the first event answers a request, and each change builds on the event before it.
    let [askedAt, room] = [performance.now(), null];
    source = new EventSource(`/api/v1${path}/events?view=changes`);
    source.onmessage = (event) => {
      later(reconnect, SILENCE_MS);
      room = applyEvent(room, JSON.parse(event.data));
      hear(room, askedAt);
      askedAt = undefined;
    };
    source.addEventListener("heartbeat", () => later(reconnect, SILENCE_MS));
    source.onerror = () => {
      source.close();
      later(reconnect, RECONNECT_MS);
    };
    later(reconnect, SILENCE_MS);
  }

  async function hasNews() {
    if (!document.hidden || !latest?.you) return true;
    return (await api.post(`${path}/presence`)).version > latest.version;
  }

  /** A stream cannot say why it failed, so ask plainly first. */
  async function reconnect() {
    const mine = ++attempt;
    const isStale = () => signal.aborted || mine !== attempt;
    try {
      const room = (await hasNews()) && (await stamped(() => api.get(path)));
      if (signal.aborted) return;
      if (room) hear(room, room.askedAt);
      else onTrouble(false);
      if (!isStale()) connect();
    } catch (error) {
      if (isStale()) return;
      if (error.status === 404) return onGone();
      onTrouble(true);
      later(reconnect, document.hidden ? REPORT_MS : RECONNECT_MS);
    }
  }

  /** Resolves once `onRoom` has had this version, by the stream or else by asking. */
  function reach(version) {
    return new Promise((resolve) => {
      const patience = setTimeout(() => later(reconnect, 0), STREAM_LAG_MS);
      function check() {
        if (!signal.aborted && !(latest?.version >= version)) return;
        clearTimeout(patience);
        awaited.delete(check);
        resolve();
      }
      awaited.add(check);
      check();
    });
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    source?.close();
    for (const check of awaited) check();
  });
  addEventListener("offline", () => onTrouble(true), { signal });
  document.addEventListener("visibilitychange", () => (document.hidden ? connect() : later(reconnect, 0)), {
    signal,
  });
  connect();
  return { refresh: () => later(reconnect, 0), reach };
}

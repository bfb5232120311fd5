// A browser has six connections to a site, and every other request needs one of them too.
const MOST_STREAMS = 3;

/**
 * Which of a browser's windows may hold a stream: of those in sight, the three that were last opened
 * or focused. `onChange` is called when this one gains or loses its place to another.
 */
export function shareStreams(onChange, signal) {
  const channel = globalThis.BroadcastChannel && new BroadcastChannel("room-streams");
  const [id, newer] = [Math.random(), new Set()];
  const hasPlace = () => newer.size < MOST_STREAMS;
  const release = () => channel?.postMessage({ id, wants: false });

  function change(work) {
    const had = hasPlace();
    work();
    if (hasPlace() !== had) onChange();
  }

  function claim() {
    if (document.hidden) return release();
    channel?.postMessage({ id, wants: true });
    change(() => newer.clear());
  }

  const hear = ({ data }) => change(() => (data.wants ? newer.add(data.id) : newer.delete(data.id)));
  channel?.addEventListener("message", hear);
  for (const event of ["focus", "pageshow"]) addEventListener(event, claim, { signal });
  addEventListener("pagehide", release, { signal });
  document.addEventListener("visibilitychange", claim, { signal });
  signal.addEventListener("abort", () => {
    release();
    channel?.close();
  });
  claim();
  return { hasPlace };
}

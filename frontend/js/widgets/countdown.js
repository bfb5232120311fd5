const TICK_MS = 100;
const JUMP_MS = 1500;
export const SLOW_MS = 800;

/** A reply with `askedAt`, when it was sent for: any time that it tells is no older than that. */
export async function stamped(send) {
  const askedAt = performance.now();
  return { ...(await send()), askedAt };
}

/**
 * The server's clock between its replies, run from the monotonic timer so that setting the device's
 * time cannot move it. That timer may stop in sleep, so `onDoubt` is called after any jump.
 */
export function createCountdown({ onTick, onDoubt, signal }) {
  let setAt = performance.now();
  let last = { steady: performance.now(), wall: Date.now() };

  const timer = setInterval(() => {
    const now = { steady: performance.now(), wall: Date.now() };
    const [steady, wall] = [now.steady - last.steady, now.wall - last.wall];
    last = now;
    if (!document.hidden && (steady > JUMP_MS || Math.abs(wall - steady) > JUMP_MS)) onDoubt();
    onTick(now.steady - setAt);
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || onDoubt(), { signal });
  for (const event of ["online", "focus", "pageshow"]) addEventListener(event, onDoubt, { signal });

  return {
    /** The server has told us the time: `onTick` counts from when it was asked, or else from now. */
    restart(askedAt = performance.now()) {
      setAt = askedAt;
      onTick(performance.now() - setAt);
    },
  };
}

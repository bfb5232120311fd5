import { h } from "../dom.js";
import { createCountdown } from "./countdown.js";

const RETRY_MS = 5000;

/**
 * The wait until the player's midnight, when the screen is drawn afresh. `reply` has the server's
 * `today` and `next_in_ms`, and `load` asks for them again.
 */
export function untilNextDay({ router }, reply, load, signal) {
  const element = h("span");
  let latest = reply;
  let isChecking = false;

  async function check() {
    if (isChecking) return;
    isChecking = true;
    latest = (await load().catch(() => null)) ?? { ...latest, next_in_ms: RETRY_MS };
    isChecking = false;
    if (signal.aborted) return;
    if (latest.today === reply.today) countdown.restart();
    else router.show();
  }
  function onTick(sinceReplyMs) {
    const minutesLeft = Math.ceil((latest.next_in_ms - sinceReplyMs) / 60_000);
    if (minutesLeft <= 0) check();
    else element.textContent = `${Math.floor(minutesLeft / 60)} h ${minutesLeft % 60} min`;
  }
  signal.throwIfAborted();
  const countdown = createCountdown({ onTick, onDoubt: check, signal });
  countdown.restart();
  return element;
}

import { h, setVars } from "../../dom.js";
import { timeLeft } from "./facts.js";

const LOW_SECONDS = 5;
// A row's closing reaches a screen well within this.
const OVERDUE_MS = 2000;

/** The open row's seconds and its gauge. If the row outlasts them, the stream may have died. */
export function createClock({ app, refresh }) {
  const [seconds, gauge] = [h("span.clock", { role: "timer" }), h(".gauge", h("i"))];
  let doubtedTurn, shown;

  function tick({ state }, sinceMs) {
    const left = timeLeft(state, sinceMs);
    const whole = left === null ? null : Math.ceil(left / 1000);
    setVars(gauge, { full: left / (state.seconds * 1000) });
    if (whole !== shown) {
      seconds.textContent = whole ?? "–";
      for (const part of [seconds, gauge])
        part.classList.toggle("is-low", left !== null && whole <= LOW_SECONDS);
      if (whole === LOW_SECONDS) app.announce(`${whole} seconds left.`);
      shown = whole;
    }
    if (state.phase === "open" && sinceMs > state.remaining_ms + OVERDUE_MS && doubtedTurn !== state.turn) {
      doubtedTurn = state.turn;
      refresh();
    }
  }
  return { seconds, gauge, tick };
}

import { animate, h, setVars } from "../dom.js";
import { minutes, number } from "../format.js";

const CAP_MS = 120_000;
const WARNINGS = [20, 10, 5];
const LOW_SECONDS = 10;

const multiplier = (streak) => (streak >= 5 ? "×1.5" : streak >= 2 ? "×1.25" : "");

/** Score, clock and streak. */
export function createHud({ announce, sound }, isTimed) {
  const [score, streak, boost] = [h("span.score"), h("span.streak"), h("small.boost")];
  const clock = h("span.clock", { role: isTimed && "timer" });
  const change = h("span.change", { "aria-hidden": "true" });
  const gauge = h(".gauge", { hidden: !isTimed }, h("i"));
  const meter = (caption, ...value) => h("", h("dt", caption), h("dd", value));
  const element = h(
    ".hud",
    h(
      "dl",
      meter("Score", score),
      meter(isTimed ? "Time" : "No clock", clock, change),
      meter("Streak", streak, boost),
    ),
    gauge,
  );
  let shownSeconds = Infinity;

  return {
    element,

    show(game) {
      score.textContent = number(game.score);
      streak.textContent = game.streak;
      boost.textContent = multiplier(game.streak);
      if (!isTimed) clock.textContent = `Row ${game.turn + 1}`;
    },

    showTime(ms) {
      const seconds = Math.ceil(ms / 1000);
      setVars(gauge, { full: ms / CAP_MS });
      if (seconds === shownSeconds) return;
      if (seconds > 0 && WARNINGS.some((limit) => seconds <= limit && limit < shownSeconds)) {
        announce(`${seconds} seconds left.`);
        sound("low");
      }
      shownSeconds = seconds;
      clock.textContent = minutes(seconds);
      element.classList.toggle("is-low", seconds <= LOW_SECONDS);
    },

    showChange(text, kind) {
      change.textContent = text;
      change.dataset.kind = kind;
      animate(change, "is-new");
    },
  };
}

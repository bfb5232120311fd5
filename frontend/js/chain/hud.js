import { animate, h, setVars } from "../dom.js";
import { minutes, number } from "../format.js";
import { CAP_MS } from "./verdict.js";

const FLAG_MS = 2500;
const CHANGE_MS = 5000;
const WARNINGS = [20, 10, 5];
const LOW_SECONDS = 10;

export const progress = (turn, total) => (total ? `${turn + 1} of ${total}` : `Row ${turn + 1}`);

const multiplier = (streak) => (streak >= 5 ? "×1.5" : streak >= 2 ? "×1.25" : "");

/** Score, clock and streak. Their `flags` go below whatever else heads the screen, to hide none of it. */
export function createHud({ announce, sound }, isTimed, total) {
  const [score, streak, boost] = [h("span.score"), h("span.streak"), h("small.boost")];
  const clock = h("span.clock", { role: isTimed && "timer" }, "–:––");
  const change = h("span.change", { "aria-hidden": "true" });
  const gauge = h(".gauge", { hidden: !isTimed && !total }, h("i"));
  const meter = (caption, ...value) => h("", h("dt", caption), h("dd", value));
  const element = h(
    ".hud",
    h(
      "dl",
      meter("Score", score),
      meter(isTimed ? "Time" : total ? "Word" : "No clock", clock, change),
      meter("Streak", streak, boost),
    ),
    gauge,
  );
  let shownSeconds = Infinity;
  let shown = null;
  let best = Infinity;
  let changeTimer;
  const flags = h(".flags", { "aria-hidden": "true" });

  /** Hang a few words under a meter for a moment. */
  function flag(value, kind, text) {
    const words = h(`span.flag.for-${kind}`, text);
    flags.append(words);
    animate(value, "is-beating");
    setTimeout(() => words.remove(), FLAG_MS);
  }

  function markMilestones(game) {
    const times = multiplier(game.streak);
    if (times && times !== multiplier(shown.streak)) {
      flag(boost, "streak", `Points ${times}`);
      announce(`${game.streak} in a row. Points ${times}.`);
    }
    if (game.score > best) {
      best = Infinity;
      flag(score, "best", "Past your best");
      announce("You have passed your best score.");
    }
  }

  return {
    element,
    flags,

    /** The score to beat, unless this game has beaten it already. */
    setBest(points) {
      if (points > 0 && points >= (shown?.score ?? 0)) best = points;
    },

    show(game) {
      if (shown) markMilestones(game);
      shown = game;
      score.textContent = number(game.score);
      streak.textContent = game.streak;
      boost.textContent = multiplier(game.streak);
      if (isTimed) return;
      clock.textContent = progress(game.turn, total);
      if (total) setVars(gauge, { full: game.turn / total });
    },

    /** `ms` is null until the server has been asked. */
    showTime(ms) {
      if (ms === null) return;
      const seconds = Math.ceil(ms / 1000);
      setVars(gauge, { full: ms / CAP_MS });
      if (seconds === shownSeconds) return;
      if (seconds > 0 && WARNINGS.some((limit) => seconds <= limit && limit < shownSeconds)) {
        announce(`${seconds} seconds left.`);
        sound("low");
      }
      if (seconds > 0 && seconds <= LOW_SECONDS) {
        if (shownSeconds > LOW_SECONDS) flag(clock, "time", "Last seconds");
        else animate(clock, "is-beating");
      }
      shownSeconds = seconds;
      clock.textContent = minutes(seconds);
      element.classList.toggle("is-low", seconds <= LOW_SECONDS);
    },

    showChange(text, kind) {
      change.textContent = text;
      change.dataset.kind = kind;
      animate(change, "is-new");
      clearTimeout(changeTimer);
      changeTimer = setTimeout(() => change.replaceChildren(), CHANGE_MS);
    },
  };
}

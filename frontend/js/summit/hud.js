import { animate, h, setChildren, setVars } from "../dom.js";
import { clockTime, medalBadge, medalName } from "./medals.js";
import { cost, inReach, penalties, TURN_CAP_MS, timeNow } from "./timing.js";

const CHANGE_MS = 3000;
const CAPPED = `A turn counts for ${TURN_CAP_MS / 1000} s at most, so take your time.`;

/** The time so far, what penalties have added to it, and the medal that is still in reach. */
export function createHud({ announce }) {
  const [added, clock, target] = [h("span.penalties"), h("span.clock", { role: "timer" }), h("dd.target")];
  const change = h("span.change", { "aria-hidden": "true" });
  const [timeCaption, targetCaption] = [h("dt"), h("dt")];
  const gauge = h(".gauge.to-par", h("i"));
  const capped = h("p.capped", { hidden: true }, CAPPED);
  const meters = h(
    "dl",
    h("", h("dt", "Penalties"), h("dd", added)),
    h("", timeCaption, h("dd", clock, change)),
    h("", targetCaption, target),
  );
  let shown = {};
  let changeTimer;

  function showPenalties(ms) {
    added.textContent = ms ? cost(ms) : "0";
    if (!(ms > shown.penaltyMs)) return;
    change.textContent = cost(ms - shown.penaltyMs);
    animate(change, "is-new");
    clearTimeout(changeTimer);
    changeTimer = setTimeout(() => change.replaceChildren(), CHANGE_MS);
  }

  function showTarget(medal, untilMs) {
    const name = medalName(medal);
    targetCaption.textContent = untilMs ? `${name} until` : name;
    setChildren(target, medalBadge(medal), untilMs ? clockTime(untilMs) : h("small", "any time"));
    if (shown.medal && medal !== shown.medal)
      announce(untilMs ? `${name} until ${clockTime(untilMs)}.` : "Solving the riddle still wins bronze.");
  }

  return {
    element: h(".hud", meters, gauge, capped),

    showTime(game, sinceAskedMs) {
      const { totalMs, isCapped } = timeNow(game, sinceAskedMs);
      const { medal, untilMs } = inReach(totalMs, game.par_ms);
      const now = { time: clockTime(totalMs), penaltyMs: penalties(game), medal, untilMs, isCapped };
      setVars(gauge, { full: Math.min(totalMs / (2 * game.par_ms), 1) });
      if (now.time !== shown.time) clock.textContent = now.time;
      if (now.penaltyMs !== shown.penaltyMs) showPenalties(now.penaltyMs);
      if (untilMs !== shown.untilMs) showTarget(medal, untilMs);
      if (isCapped !== shown.isCapped) {
        timeCaption.textContent = isCapped ? "Paused" : "Time";
        capped.hidden = !isCapped;
        if (isCapped) announce(`The clock has paused. ${CAPPED}`);
      }
      shown = now;
    },
  };
}

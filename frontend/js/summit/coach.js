import { animate, h } from "../dom.js";
import { icon } from "../widgets/icons.js";
import { clockTime } from "./medals.js";

/** The one thing that a newcomer needs to know at this point, if any. */
export function tipFor({ turn, current, tiles, par_ms: parMs }) {
  if (current.finale) {
    const blanks = tiles.includes(null) ? " A blank is any letter." : "";
    return `Unscramble your tiles to answer the riddle: tap them or type.${blanks}`;
  }
  if (turn === 0)
    return "Type the answer to the clue below, then Enter. Each row wins a letter of the riddle.";
  const won = tiles.at(-1);
  if (turn === 1) {
    const tile = won ? `The ringed ${won} is yours for the riddle.` : "A row given up leaves a blank tile.";
    return `${tile} Yellow squares come free from the row above.`;
  }
  if (!won && tiles.indexOf(null) === turn - 1)
    return "A row given up leaves a blank tile. You can still solve the riddle.";
  if (turn === 2) return "Stuck? A hint shows a letter and adds 10 s. So does a wrong guess.";
  if (turn === 3)
    return `No countdown: solving the riddle wins a medal, and gold within ${clockTime(parMs)}.`;
  return "";
}

/** Tips along the way, until this device has seen a Summit through or they are dismissed. */
export function createCoach({ preferences, announce }, onDismissed) {
  const tip = h("p");
  const retire = () => preferences.set("summit", "met");
  const onclick = () => {
    retire();
    element.hidden = true;
    onDismissed();
  };
  const dismiss = h("button.icon-button", { "aria-label": "No more tips", onclick }, icon("wrong"));
  const element = h(".coach", { hidden: true }, tip, dismiss);
  return {
    element,
    retire,

    show(game) {
      const text = preferences.get("summit") ? "" : tipFor(game);
      element.hidden = !text;
      if (!text || text === tip.textContent) return;
      tip.textContent = text;
      animate(element, "is-new");
      announce(`Tip: ${text}`);
    },
  };
}

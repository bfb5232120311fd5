import { h } from "../dom.js";
import { counted } from "../format.js";
import { spokenTiles } from "./wording.js";

/** The riddle, over a place for each of its letters. */
export function createRack({ length }) {
  const slots = Array.from({ length }, () => h("span.slot"));
  const clue = h("span", { dir: "auto" });
  const rack = h(".rack", { role: "img", vars: { length } }, slots);
  return {
    element: h(".riddle", h("p", h("span.tag", "Riddle"), " ", clue, h("span.length", ` (${length})`)), rack),
    slots,

    show({ riddle, tiles }) {
      clue.textContent = riddle.clue;
      tiles.forEach((tile, turn) => {
        slots[turn].textContent = tile ?? "";
        slots[turn].dataset.kind = tile ? "letter" : "blank";
      });
      const toCome = `${counted(length - tiles.length, "tile")} to come`;
      rack.ariaLabel = `Your rack: ${spokenTiles(tiles) || "empty"}. ${toCome}.`;
    },
  };
}

import { h } from "../dom.js";

/** A day's riddle over its empty squares, before the game is begun. */
export function teaser({ clue, length }) {
  return h(
    ".teaser",
    h("p", { dir: "auto" }, clue),
    h(
      ".blanks",
      { role: "img", "aria-label": `${length} letters` },
      Array.from({ length }, () => h("i")),
    ),
  );
}

export const pitch = ({ length }) =>
  `Solve ${length} short clues to win this riddle’s letters. About three minutes, with no countdown.`;

import { h } from "../dom.js";
import { rowElement } from "./rows.js";

const EXAMPLE = [
  { clue: "It comes in slices", letters: "PIZZA", col: 0, overlap: 0 },
  { clue: "Hit with a ray gun", letters: "ZAP", col: 3, overlap: -2 },
  { clue: "A cook ties one on", letters: ["A", "P", "", "", ""], col: 4, overlap: -2 },
];
const SUMMARY =
  "An example. PIZZA hands its last two letters to ZAP, which hands A P to a five-letter word: a cook ties one on.";

/** The overlap at a glance. */
export function lesson() {
  const rows = EXAMPLE.map((step, place) => {
    const row = rowElement(step, step.letters, "example");
    row.append(h(`span.caption.${place === 0 ? "is-after" : "is-before"}`, step.clue));
    return row;
  });
  rows.at(-1).children[2].classList.add("has-cursor");
  return h(
    ".fitted.lesson",
    { role: "img", "aria-label": SUMMARY },
    h(".staircase", { vars: { origin: 0, columns: 9 } }, rows),
  );
}

import { h } from "../../dom.js";
import { counted, number } from "../../format.js";
import { hardestFirst } from "./sums.js";

const WORDS_AT_FIRST = 6;
const GUESSES_SHOWN = 10;

/** The words that were missed, with what was said instead. `onMore` is offered unless `showsAll`. */
export function hardestWords(tallies, showsAll, onMore) {
  const missed = hardestFirst(tallies).filter((word) => word.missed > 0);
  if (missed.length === 0) return h("p", "No one has missed a word.");
  const shown = showsAll ? missed : missed.slice(0, WORDS_AT_FIRST);
  return [
    h("ol.hardest", shown.map(item)),
    shown.length < missed.length &&
      h("button.button", { type: "button", onclick: onMore }, `Show all ${missed.length} missed words`),
  ];
}

function item({ answer, spelling, clue, reached, missed, passed, guesses }) {
  const others = guesses.length - GUESSES_SHOWN;
  const said = [
    ...guesses
      .slice(0, GUESSES_SHOWN)
      .map(([guess, times]) => (times > 1 ? `${guess}\u00a0×${number(times)}` : guess)),
    others > 0 && `and ${counted(others, "other")}`,
  ].filter(Boolean);
  return h(
    "li",
    h(
      "p.hard-word",
      h("strong", spelling ?? answer),
      h("span", ` ${number(missed)} of ${number(reached)} missed it`),
    ),
    h(".track", { vars: { full: missed / reached } }, h("i")),
    h("p.aside", { dir: "auto" }, clue),
    h(
      "p.said",
      said.length > 0 && `Said: ${said.join(", ")}. `,
      passed > 0 && `No\u00a0answer:\u00a0${number(passed)}.`,
    ),
  );
}

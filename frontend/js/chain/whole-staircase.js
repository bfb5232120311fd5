import { h, setChildren, setVars } from "../dom.js";
import { COLUMNS } from "./band.js";
import { linesOf } from "./bridges.js";
import { extent, givenLine, playedRow, VERDICTS, verdictOf } from "./rows.js";

const STEPS = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** A finished staircase, in which a row opens a card with `describe(turn)` on it. */
export function wholeStaircase(rows, describe, isBest) {
  const lines = linesOf(rows);
  const [left, end] = extent(lines.flatMap((line) => line.row ?? line.bridge ?? []));
  // A column for the marks, unless it would shrink a staircase that fills the band.
  const right = end - left === COLUMNS ? end : end + 1;
  const card = h(".clue-card", { hidden: true, onclick: () => open(null) });
  let opened = null;

  function open(turn) {
    opened = turn;
    for (const [place, step] of steps.entries()) step.setAttribute("aria-expanded", place === turn);
    card.hidden = turn === null;
    if (turn === null) return;
    setChildren(card, describe(turn));
    setVars(card, { line: lines.findIndex((line) => line.turn === turn) });
    steps[turn].after(card);
    card.scrollIntoView({ block: "nearest" });
  }

  // One stop for Tab, with arrows inside it: fifty stops would hide the buttons below.
  function onKey(event, turn) {
    if (event.key === "Escape") open(null);
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(turn + STEPS[event.key], rows.length - 1));
    for (const [place, step] of steps.entries()) step.tabIndex = place === next ? 0 : -1;
    steps[next].focus();
    open(next);
  }

  const steps = rows.map((row, turn) =>
    h(
      "button.step",
      {
        type: "button",
        tabindex: turn === 0 ? "0" : "-1",
        "aria-label": `Row ${turn + 1}: ${row.answer}, ${VERDICTS[verdictOf(row)].toLowerCase()}`,
        "aria-expanded": "false",
        onclick: () => open(opened === turn ? null : turn),
        onkeydown: (event) => onKey(event, turn),
      },
      playedRow(row, [left, right]),
    ),
  );
  const drawn = lines.map((line) => steps[line.turn] ?? givenLine(line));
  const hasBridges = lines.some((line) => line.bridge);
  return h(
    `.whole.fitted${isBest ? ".is-best" : ""}`,
    { role: "group", "aria-label": "Your staircase", vars: { origin: left, columns: right - left } },
    isBest && h("p.best", "Your best"),
    h(right - left > COLUMNS ? ".steps.is-wide" : ".steps", h(".staircase", drawn)),
    h("p.aside", "Choose a row to see its clue.", hasBridges && " Grey words were given."),
  );
}

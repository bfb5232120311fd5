import { h } from "../dom.js";
import { icon } from "../widgets/icons.js";

export const ROWS = 50;
export const START_MS = 60_000;
export const VERDICTS = { right: "Right", wrong: "Wrong", passed: "Passed", unanswered: "Not answered" };

export function verdictOf(row) {
  if (row.correct === undefined) return "unanswered";
  return row.correct ? "right" : row.passed || row.guess === null ? "passed" : "wrong";
}

/** What the last row really added to the clock, which near the cap is less than its bonus. */
export function secondsWon(rows) {
  const { bonus, left_ms: after, time_ms: taken } = rows.at(-1);
  const before = Math.max((rows.at(-2)?.left_ms ?? START_MS) - taken, 0);
  return Math.min(bonus, Math.round((after - before) / 1000));
}

/** Every row of a finished game, with the one that the clock cut off. */
export const allRows = (game) => (game.unanswered ? [...game.rows, game.unanswered] : game.rows);

export function verdictMark(row) {
  const verdict = verdictOf(row);
  return h(`span.mark.is-${verdict}`, { role: "img", "aria-label": VERDICTS[verdict] }, icon(verdict));
}

/** One row of cells for a `.staircase` grid. `line` counts from 1. */
export function rowElement({ col, overlap }, letters, line, kind) {
  const isFree = (place) => (overlap < 0 ? place < -overlap : place >= letters.length - overlap);
  const cells = [...letters].map((letter, place) => h(isFree(place) ? ".cell.is-free" : ".cell", letter));
  return h(`.row.is-${kind}`, { "data-col": col, vars: { col, line, length: letters.length } }, cells);
}

export function playedRow(row, line) {
  const element = rowElement(row, row.answer, line, verdictOf(row));
  element.append(verdictMark(row));
  return element;
}

/** The leftmost column, and the one past the rightmost. */
export function extent(rows) {
  const ends = rows.map((row) => row.col + (row.answer ?? row.pattern).length);
  return [Math.min(...rows.map((row) => row.col)), Math.max(...ends)];
}

/** A whole staircase, sized to fit its container. */
export function wholeStaircase(rows, label, draw = playedRow) {
  const [left, right] = extent(rows);
  const grid = h(
    ".staircase",
    { vars: { origin: left, columns: right - left + 1 } },
    rows.map((row, n) => draw(row, n + 1)),
  );
  return h(".fitted", { role: "img", "aria-label": label }, grid);
}

import { h } from "../dom.js";
import { icon } from "../widgets/icons.js";

export const ROWS = 50;
export const START_MS = 60_000;
export const VERDICTS = {
  right: "Right",
  wrong: "Wrong",
  passed: "Passed",
  unanswered: "Not answered",
  given: "Given free",
};

export function verdictOf(row) {
  if (row.free) return "given";
  if (row.correct === undefined) return "unanswered";
  return row.correct ? "right" : row.passed || row.guess === null ? "passed" : "wrong";
}

/** What the last row really added to the clock, which near the cap is less than its bonus. */
export function secondsWon(rows) {
  const { bonus, left_ms: after, time_ms: taken } = rows.at(-1);
  const before = Math.max((rows.at(-2)?.left_ms ?? START_MS) - taken, 0);
  return Math.min(bonus, Math.round((after - before) / 1000));
}

/**
 * Every row of a finished game, with the one that the clock cut off. `change` is what a row did to
 * the total, which is less than a wrong answer's `points` when the total could fall no further.
 */
export function allRows(game) {
  let [total, time] = [0, 0];
  const rows = game.rows.map((row) => {
    const change = Math.max(row.points, -total);
    total += change;
    time += row.time_ms;
    return { ...row, change };
  });
  if (game.unanswered)
    rows.push({ ...game.unanswered, change: 0, time_ms: Math.max(game.elapsed_ms - time, 0) });
  return rows;
}

export function verdictMark(row) {
  const verdict = verdictOf(row);
  return h(`span.mark.is-${verdict}`, { role: "img", "aria-label": VERDICTS[verdict] }, icon(verdict));
}

/** One row of cells for a `.staircase`. */
export function rowElement({ col, overlap }, letters, kind) {
  const isFree = (place) => (overlap < 0 ? place < -overlap : place >= letters.length - overlap);
  const cells = [...letters].map((letter, place) =>
    h(isFree(place) ? "span.cell.is-free" : "span.cell", letter),
  );
  return h(`span.row.is-${kind}`, { "data-col": col, vars: { col } }, cells);
}

/** One of `linesOf` that is not the player's: a bridge, or the gap before a fresh start. */
export function givenLine({ bridge }) {
  if (!bridge) return h("span.fresh-start", "A new start");
  const element = rowElement(bridge, bridge.answer, "bridge");
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", `Given: ${bridge.answer}`);
  return element;
}

/** The row that is being typed into. */
export function openRow(current, onCell) {
  const element = rowElement(current, current.pattern, "open");
  const cells = [...element.children];
  cells.forEach((cell, place) => {
    cell.classList.toggle("is-hinted", current.pattern[place] !== "_" && !cell.classList.contains("is-free"));
    cell.addEventListener("pointerdown", () => onCell(place));
  });
  return element;
}

export function fillRow(element, { letters, cursor, passedOver }) {
  [...element.children].forEach((cell, place) => {
    cell.textContent = letters[place];
    cell.classList.toggle("has-cursor", place === cursor);
    cell.classList.toggle("is-retyped", place < passedOver);
  });
}

/** A row and its mark, which keeps between the columns `left` and `right` of the grid. */
export function playedRow(row, [left, right]) {
  const element = rowElement(row, row.answer, verdictOf(row));
  element.children[row.ring]?.classList.add("is-ringed");
  const mark = verdictMark(row);
  if (row.col + row.answer.length >= right) mark.classList.add(row.col > left ? "is-before" : "is-inside");
  element.append(mark);
  return element;
}

/** The leftmost column, and the one past the rightmost. */
export function extent(rows) {
  const ends = rows.map((row) => row.col + (row.answer ?? row.pattern).length);
  return [Math.min(...rows.map((row) => row.col)), Math.max(...ends)];
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { origins } from "../../frontend/js/chain/band.js";
import { linesOf, meetsBridges } from "../../frontend/js/chain/bridges.js";
import { spokenRow } from "../../frontend/js/chain/speech.js";
import { dueValues, moment, readDue } from "../../frontend/js/packs/due.js";
import { headline, missedRows } from "../../frontend/js/packs/outcome.js";

const word = (answer, col, overlap, ...bridges) => ({ answer, col, overlap, bridges });
const CHAIN = [
  word("TIGER", 0, 0),
  word("PHOTOSYNTHESIS", 6, -1, word("ERA", 3, -2), word("RAMP", 4, -2)),
  word("XYZZY", 0, 0),
];

test("bridges stand above their row, and a gap above a row that nothing links to", () => {
  const drawn = linesOf(CHAIN).map((line) => line.row?.answer ?? line.bridge?.answer.toLowerCase() ?? "…");
  assert.deepEqual(drawn, ["TIGER", "era", "ramp", "PHOTOSYNTHESIS", "…", "XYZZY"]);
});

test("the view pans only as far as each word needs", () => {
  assert.deepEqual(origins(linesOf(CHAIN)), [-5, -5, -5, 5, 5, 0]);
});

test("bridges are explained at the first of them, and a screen reader hears them", () => {
  const current = { ...CHAIN[1], clue: "Leaf work", pattern: "P___" };
  assert.equal(meetsBridges({ rows: [CHAIN[0]], current }), true);
  assert.equal(meetsBridges({ rows: CHAIN, current }), false);
  assert.equal(spokenRow(current), "Leaf work. 4 letters, starting with P. Given above it: ERA, then RAMP.");
});

const ROWS = {
  r: { correct: true, hints: 0 },
  h: { correct: true, hints: 1 },
  w: { correct: false, hints: 0 },
};
const ended = (moves, more) => ({
  rows: [...moves].map((move) => ROWS[move]),
  turn: moves.length,
  total: 3,
  remaining_ms: null,
  unanswered: moves.length < 3 ? { answer: "OPEN" } : null,
  ...more,
});

test("only every word of the pack, right and unaided, is the whole chain", () => {
  assert.equal(headline(ended("rrr"), 3), "The whole chain!");
  assert.equal(headline(ended("rrr"), 60), "All right!");
  assert.equal(headline(ended("rhr"), 3), "You reached the end");
  assert.equal(headline(ended("rwr"), 3), "You reached the end");
  assert.equal(headline(ended("rr"), 3), "Stopped after 2 of 3");
  assert.equal(headline(ended("rr", { remaining_ms: 0 }), 3), "Time’s up");
});

test("only a finished first attempt is handed in", () => {
  const homework = { mode: "assignment", listed: true, assignment: { id: "a" } };
  assert.equal(headline(ended("rwr", homework), 3), "Handed in");
  assert.equal(headline(ended("rwr", { ...homework, replay: true }), 3), "Practice finished");
  assert.equal(headline(ended("rwr", { ...homework, mode: "practice" }), 3), "Practice finished");
  assert.equal(headline(ended("r", homework), 3), "Stopped after 1 of 3");
  const removed = { mode: "assignment", assignment: {}, listed: false };
  assert.equal(headline(ended("rrr", removed)), "Finished, but not counted");
});

test("the open row is missed when the clock ran out, and not when the player stopped", () => {
  assert.deepEqual(missedRows(ended("rhw")), [ROWS.h, ROWS.w]);
  assert.deepEqual(missedRows(ended("r", { remaining_ms: 0 })), [{ answer: "OPEN" }]);
  assert.deepEqual(missedRows(ended("r", { remaining_ms: 9000 })), []);
});

test("homework is due at the end of the chosen minute, on the teacher's clock", () => {
  const now = new Date(2030, 4, 6, 12);
  assert.equal(readDue({ date: "", time: "23:59" }, now), null);
  assert.equal(
    readDue({ date: "2030-05-06", time: "" }, now),
    new Date(2030, 4, 6, 23, 59, 59).toISOString(),
  );
  assert.throws(() => readDue({ date: "2030-05-06", time: "09:00" }, now), /has passed/);
  assert.throws(() => readDue({ date: "20300-05-06", time: "09:00" }, now), /not a date/);
});

test("a due time comes back to its form as it was typed, and a changed one may be past", () => {
  const typed = { date: "2020-07-06", time: "00:30" };
  assert.deepEqual(dueValues(readDue(typed)), typed);
  assert.deepEqual(dueValues(null), { date: "", time: "23:59" });
});

test("a time names its year only when that is not this one", () => {
  const now = new Date("2026-06-15T12:00:00Z");
  assert.doesNotMatch(moment("2026-06-20T12:00:00Z", now), /2026/);
  assert.match(moment("2025-06-20T12:00:00Z", now), /June 2025/);
});

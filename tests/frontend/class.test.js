import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { attendance, foot, isLoopback, mostMissed } from "../../frontend/js/rooms/class/facts.js";
import { delivery, verdict } from "../../frontend/js/rooms/class/outcome.js";

test("the last row is shown and no word is cut, however wide the staircase", () => {
  const row = fc.record({ col: fc.integer({ min: -20, max: 20 }), size: fc.integer({ min: 3, max: 15 }) });
  const isWhole = (shapes) => {
    const rows = shapes.map(({ col, size }) => ({ col, answer: "A".repeat(size), overlap: -1 }));
    const { lines, columns, origin } = foot(rows);
    assert.equal(lines.at(-1).row, rows.at(-1));
    assert.ok(lines.every(({ row }) => origin <= row.col && row.col + row.answer.length <= origin + columns));
    assert.ok(columns <= 17);
  };
  fc.assert(fc.property(fc.array(row, { minLength: 1 }), isWhole), { seed: 1 });
});

test("the count leaves out those who are away, unless they have answered", () => {
  const seats = [{ id: 1 }, { id: 2, away: true }, { id: 3, away: true }, { id: 4, left: true }, { id: 5 }];
  const counts = attendance({ seats, state: { answered: [1, 2] } });
  assert.deepEqual(counts, { answered: 2, of: 3, waitingFor: [{ id: 5 }] });
});

test("a word with no answer is missed too, and one that all knew is not listed", () => {
  const row = (answer, right, wrong, unanswered) => ({ answer, right, wrong, unanswered });
  const missed = mostMissed([row("ROOT", 2, 1, 0), row("LEAF", 3, 0, 0), row("XYLEM", 1, 0, 2)]);
  assert.deepEqual(
    missed.map(({ answer, missed, of }) => `${answer} ${missed}/${of}`),
    ["XYLEM 2/3", "ROOT 1/3"],
  );
});

test("a phone says that an answer was sent only once the server has it", () => {
  const attempt = { turn: 0, guess: "ROOT", status: "retrying" };
  assert.equal(delivery({ turn: 0 }, attempt).title, "Still sending…");
  assert.equal(delivery({ turn: 0, sent: { turn: 0, guess: "ROOT" } }, attempt).title, "Answer sent");
  assert.equal(delivery({ turn: 1 }, attempt), null);
  const closed = { turn: 0, rows: [{ answer: "ROOT" }], marks: [{ guess: null, correct: false }] };
  assert.equal(verdict(closed, 0, attempt).title, "Your answer was lost");
  assert.equal(verdict(closed, 0, { ...attempt, status: "late" }).title, "Too late");
  assert.equal(verdict({ ...closed, marks: [null] }, 0).detail, "You joined after this word.");
});

test("an answer that counted is never called late, though it was refused when sent again", () => {
  const attempt = { turn: 0, guess: "ROOT", status: "late" };
  const { title, detail } = delivery({ turn: 0 }, attempt);
  assert.deepEqual([title, detail], ["The word has closed", "Fetching your result…"]);
  const marks = [{ guess: "ROOT", correct: true, points: 900 }];
  assert.equal(verdict({ turn: 0, rows: [{ answer: "ROOT" }], marks }, 0, attempt).title, "Right! +900");
});

test("a right answer is shown with its accents", () => {
  const rows = [{ answer: "ELEVE", spelling: "élève" }];
  const marks = [{ guess: "ELEVE", correct: true, points: 900 }];
  assert.equal(verdict({ rows, marks }, 0).detail, "It is written élève.");
});

test("the host is warned of an address that no phone can reach", () => {
  const names = ["localhost", "127.0.0.1", "[::1]", "192.168.1.9", "127.example.org"];
  assert.deepEqual(names.map(isLoopback), [true, true, true, false, false]);
});

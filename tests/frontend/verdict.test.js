import assert from "node:assert/strict";
import { test } from "node:test";
import { answerSize } from "../../frontend/js/chain/speech.js";
import { lastVerdict } from "../../frontend/js/chain/verdict.js";

const right = {
  answer: "TIRE",
  guess: "TIRE",
  correct: true,
  points: 24,
  bonus: 14,
  time_ms: 0,
  left_ms: 74_000,
};
const wrong = (points) => ({ ...right, guess: "TORE", correct: false, points, bonus: 0 });
const after = (...rows) => lastVerdict({ rows, remaining_ms: rows.at(-1).left_ms });

test("a right answer names its points and seconds", () => {
  assert.deepEqual(
    [after(right).line, after(right).change],
    ["Right: TIRE. 24 points, 14 seconds.", "+14 s"],
  );
});

test("a full clock says so", () => {
  const { line, change } = after(
    { ...right, left_ms: 120_000 },
    { ...right, time_ms: 1000, left_ms: 120_000 },
  );
  assert.deepEqual([line, change], ["Right: TIRE. 24 points, clock full.", "Full"]);
});

test("a wrong answer names what it really took, and changes no clock", () => {
  assert.equal(after(wrong(-7)).line, "Not TORE. It was TIRE.");
  assert.equal(after(wrong(-7), right, wrong(-20)).line, "Not TORE. It was TIRE. −20 points.");
  assert.equal(after(wrong(-7), right, wrong(-20), wrong(-9)).line, "Not TORE. It was TIRE. −4 points.");
  assert.equal(after(right, wrong(-7)).change, "");
});

test("another right answer says which word the chain goes on from", () => {
  const { kind, line, spoken } = after({ ...right, guess: "TYRE" });
  assert.deepEqual([kind, line], ["right", "Right: TYRE. The chain goes on from TIRE."]);
  assert.equal(spoken, `${line} 24 points, 14 seconds.`);
});

test("practice says nothing of time", () => {
  const { line, change } = lastVerdict({ rows: [{ ...right, bonus: 0, left_ms: 0 }], remaining_ms: null });
  assert.deepEqual([line, change], ["Right: TIRE. 24 points.", ""]);
});

test("a phrase is asked by its words, and shown as it is spelt", () => {
  assert.equal(answerSize({ pattern: "L_____", word_lengths: [2, 4] }), "2 words (2, 4)");
  assert.equal(answerSize({ pattern: "L_____", word_lengths: [] }), "6 letters");
  assert.equal(after({ ...right, spelling: "tiré" }).line, "Right: tiré. 24 points, 14 seconds.");
  assert.equal(after({ ...wrong(0), spelling: "tiré" }).line, "Not TORE. It was tiré.");
});

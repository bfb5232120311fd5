import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { Entry } from "../../frontend/js/chain/entry.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BANK = new URL("../../seed/clues/", import.meta.url);

/** In `keys`, < is Backspace. */
const pressAll = (entry, keys) =>
  [...keys].reduce((typed, key) => typed.press(key === "<" ? "backspace" : key), entry);
const typed = (pattern, keys, hints = 0) => pressAll(Entry.open({ pattern, hints }), keys);
const row = (entry) => entry.letters.map((letter) => letter || "_").join("");
const looks = (entry) => `${row(entry)} ${entry.cursor} ${entry.passedOver} ${entry.remark}`;

for (const [pattern, keys, word] of [
  ["__LE", "ABLQ<E", "ABLE"],
  ["___L", "WAIL<L", "WAIL"],
  ["RAB___", "RQ<ABBIT", "RABBIT"],
]) {
  test(`${keys} on ${pattern} is ${word}`, () => assert.equal(typed(pattern, keys).word, word));
}

for (const [pattern, keys, first, other] of [
  ["LE___", "LEV", "LEV__", "LELEV"],
  ["CO___", "COA", "COA__", "COCOA"],
  ["E_____", "EYORE", "EYORE_", "EEYORE"],
]) {
  test(`${keys} on ${pattern} is not sent until the row has shown ${other}`, () => {
    const entry = typed(pattern, keys);
    assert.deepEqual([row(entry), entry.word], [first, null]);
    assert.deepEqual([row(entry.offerAnother()), entry.offerAnother().word], [other, other]);
  });
}

test("typing on after the other reading was shown finishes the whole word", () => {
  assert.equal(pressAll(typed("LE___", "LEV").offerAnother(), "EL").word, "LEVEL");
});

test("a key that has no place shows, and holds the row back once", () => {
  const [against, beyond] = [typed("__LE", "ABLQ"), typed("AP___", "RONNY")];
  assert.deepEqual([row(against), against.remark, against.word], ["ABLQ", "This row ends in LE.", null]);
  assert.deepEqual([row(beyond), beyond.remark, beyond.word], ["APRON", "2 letters too many: NY", null]);
  assert.deepEqual([against.offerAnother().word, beyond.offerAnother().word], ["ABLE", "APRON"]);
});

test("a row that is short either way has nothing to offer", () => {
  const entry = typed("LE___", "LEVE").offerAnother();
  assert.deepEqual([entry.word, entry.objection], [null, "1 letter still to fill."]);
});

test("Backspace brings back a letter that was typed over, and then erases it", () => {
  const mended = typed("AP___", "RXN").press({ cell: 3 }).press("O");
  assert.deepEqual(
    ["", "<", "<<", "<<<", "<<<<"].map((keys) => row(pressAll(mended, keys))),
    ["APRON", "APRXN", "APR_N", "AP__N", "AP__N"],
  );
});

test("after hints, typing may begin at the row's start, at any hint or at the cursor", () => {
  for (const keys of ["APRON", "RON", "ON", "N"]) assert.equal(typed("APRO_", keys, 2).word, "APRON");
});

function bankAnswers() {
  const files = readdirSync(BANK).filter((name) => name.endsWith(".tsv"));
  const lines = files.flatMap((name) =>
    readFileSync(new URL(name, BANK), "utf8").trim().split("\n").slice(1),
  );
  return [...new Set(lines.map((line) => line.split("\t")[0]))];
}

/** An entry only compares letters with each other, so it takes DEED and NOON in the same way. */
function oneOfEachShape(answers) {
  const shape = (answer) => [...answer].map((letter) => answer.indexOf(letter)).join();
  return [...new Map(answers.map((answer) => [shape(answer), answer])).values()];
}

/** Every pattern that an answer can be dealt with, and one with a hint. */
function* rowsFor(answer) {
  for (let overlap = -3; overlap <= 3; overlap++) {
    for (const hints of Math.abs(overlap) === 1 ? [0, 1] : [0]) {
      const [head, tail] = [Math.max(-overlap, 0) + hints, answer.length - Math.max(overlap, 0)];
      const missing = answer.slice(head, tail);
      const pattern = answer.slice(0, head) + "_".repeat(Math.max(tail - head, 0)) + answer.slice(tail);
      if (missing.length + hints >= 2 && missing) yield { pattern, hints, missing };
    }
  }
}

test("every answer of the bank can be typed both ways, with slips that are then corrected", (t) => {
  const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 100_003 });
  let thrown = 0;
  const roll = (sides) => dice[thrown++ % dice.length] % sides;

  function slipAndCorrect(entry, answer) {
    // Slips among the word's own letters are the ones that can change how the keys are read.
    const letters = roll(2) ? answer : ALPHABET;
    const slipped = entry.press(letters[roll(letters.length)]);
    assert.notEqual(looks(slipped), looks(entry), "every key shows");
    const corrected = (roll(3) ? slipped : slipAndCorrect(slipped, answer)).press("backspace");
    assert.equal(looks(corrected), looks(entry), "Backspace undoes exactly the last key");
    return corrected;
  }

  const answers = bankAnswers();
  let [typings, shaken] = [0, 0];
  assert.ok(answers.length > 10_000);
  for (const answer of oneOfEachShape(answers)) {
    for (const { missing, ...current } of rowsFor(answer)) {
      for (const keys of [answer, missing]) {
        const maybeSlip = (entry) => (roll(5) ? entry : slipAndCorrect(entry, answer));
        const entry = maybeSlip([...keys].reduce((so, key) => maybeSlip(so).press(key), Entry.open(current)));
        const sent = entry.word ? entry : entry.offerAnother();
        assert.equal(sent.word, answer, `${keys} on ${current.pattern}`);
        assert.equal(row(sent), answer);
        assert.ok(entry.word || keys === missing, "a whole word never needs a second Enter");
        typings++;
        shaken += !entry.word;
      }
    }
  }
  t.diagnostic(`${answers.length} answers, ${typings} typings, ${shaken} with a second Enter`);
});

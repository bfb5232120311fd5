import assert from "node:assert/strict";
import { test } from "node:test";
import { chartTop, consequences, fixOf, isDiskLow, size } from "../../frontend/js/host/wording.js";

const TIRE = { answer: "TIRE", clue: "Wheel's rim", difficulty: 1, also: ["TYRE"] };
const AS_SHOWN = { answer: "TIRE", clue: "Wheel's rim", difficulty: "1", also: "TYRE" };

test("a fix sends only what was changed", () => {
  const fix = (typed) => fixOf(TIRE, { ...AS_SHOWN, ...typed });
  assert.equal(fix({ answer: "tire ", also: "tyre," }), null);
  assert.deepEqual(fix({ difficulty: "2", clue: "" }), { clue: "", difficulty: 2 });
  assert.deepEqual(fix({ also: "" }), { not_also: ["TYRE"] });
  assert.deepEqual(fix({ also: "tyre, tier tier" }), { also: ["TIER"] });
});

test("a new answer keeps the other answers that are still in the form", () => {
  assert.deepEqual(fixOf(TIRE, { ...AS_SHOWN, answer: "tier" }), { answer: "TIER", also: ["TYRE"] });
});

test("a chart's top is round, and so is its half", () => {
  assert.deepEqual([0, 1, 3, 19, 21, 480, 33_333].map(chartTop), [2, 2, 4, 20, 40, 600, 40_000]);
});

test("sizes are short, and an unknown disk is not called low", () => {
  assert.deepEqual([0, 999_999, 2.5e9, 12.4e9].map(size), ["0 bytes", "1.0 MB", "2.5 GB", "12 GB"]);
  assert.deepEqual(
    [null, 0, 2e9].map((free) => isDiskLow({ free_bytes: free })),
    [false, true, false],
  );
});

test("the host is told what a change did to games that were dealt already", () => {
  assert.equal(consequences({ chains: 0, dealt_again: [], given_free: [] }), "");
  assert.match(
    consequences({ chains: 2, dealt_again: [], given_free: ["2099-06-10"] }),
    /2 chains.*10 Jun 2099 is now free\.$/,
  );
  assert.match(
    consequences({ chains: 0, dealt_again: [], given_free: ["2099-06-10"], games_waiting: 780 }),
    /now free\. That has yet to reach 780 games/,
  );
});

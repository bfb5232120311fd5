import assert from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "../../frontend/js/chain/entry.js";
import { tipFor } from "../../frontend/js/summit/coach.js";
import { shareText } from "../../frontend/js/summit/share.js";
import { matchTiles, shuffled } from "../../frontend/js/summit/tiles.js";
import { inReach, penalties, timeNow } from "../../frontend/js/summit/timing.js";
import { BY_TIME } from "../../frontend/js/summit/versus.js";
import { againstPar } from "../../frontend/js/summit/wording.js";
import { Simulation } from "./simulation.js";

/** At the row AP___ (APRON), with ON___ (ONION) next. */
const atApron = () => new Simulation({ summit: true }).press(..."ZAP", "enter").settle();

test("a wrong guess clears the row, shows a letter and needs no second request", () => {
  const play = atApron().press(..."PLE", "enter", ..."ION");
  const { state, row, flights } = play.deliver();
  assert.deepEqual([state.game.turn, state.game.rows.length, row, flights], [1, 1, "APR__", []]);
  assert.deepEqual(state.miss, { guess: "APPLE", isRepeat: false });
});

test("a wrong guess whose reply is lost is still news, and is charged once", () => {
  const play = atApron().press(..."PLE", "enter");
  play.arrive().lose().settle();
  assert.deepEqual([play.server.misses, play.state.miss.isRepeat, play.row], [["APPLE"], false, "APR__"]);
});

test("the same wrong guess made again is told apart", () => {
  const play = atApron().press(..."RIL", "enter");
  assert.equal(
    play
      .settle()
      .press(..."IL", "enter")
      .settle().state.miss.isRepeat,
    true,
  );
});

test("a hint costs time, so one press buys one letter, even if it was typed already", () => {
  const play = atApron().press("R", "hint");
  assert.equal(play.settle().wait(100).press("hint").settle().state.game.current.pattern, "APR__");
  assert.equal(play.wait(400).press("hint").settle().state.game.current.pattern, "APRO_");
});

test("a tile never retypes a given letter, and the next one goes to the next gap", () => {
  const lay = (entry, tile) => entry.press({ tile });
  const entry = [..."ERIE"].reduce(lay, Entry.open({ pattern: "E____", hints: 1 }));
  assert.equal(entry.word, "EERIE");
  assert.equal(lay(entry, "X").word, "EERIE");
  const mended = lay(entry.press({ cell: 2 }).press("delete"), "L");
  assert.deepEqual([mended.word, mended.cursor], ["EELIE", -1]);
});

test("letters use up their own tiles before any blank, and then are strays", () => {
  assert.deepEqual(matchTiles([null, "A", "T"], [..."QZA"]), { used: [0, 2, null], strays: [1] });
});

test("of two tiles with one letter, the chosen one stays in use", () => {
  assert.deepEqual(matchTiles([..."TAT"], ["T", "", ""], [null, null, 0]).used, [null, null, 0]);
});

test("a shuffle keeps every tile, and never looks as if it did nothing", () => {
  assert.deepEqual(
    shuffled([0, 1, 2], [..."CAT"], () => 0.99),
    [1, 2, 0],
  );
  assert.deepEqual(
    shuffled([0, 1, 2, 3], [..."CATS"], () => 0.3),
    [3, 2, 0, 1],
  );
});

test("the clock stops once a turn has counted for 90 s", () => {
  const game = { total_ms: 100_000, turn_ms: 80_000 };
  assert.deepEqual(timeNow(game, 4000), { totalMs: 104_000, isCapped: false });
  assert.deepEqual(timeNow(game, 3_600_000), { totalMs: 110_000, isCapped: true });
});

test("penalties are what the total holds besides the time taken", () => {
  assert.equal(penalties({ total_ms: 52_001, turn_ms: 4000, rows: [{ time_ms: 8000 }] }), 40_000);
});

test("par itself is gold, and twice par silver", () => {
  const medals = [90_000, 90_001, 180_000, 180_001].map((ms) => inReach(ms, 90_000).medal);
  assert.deepEqual(medals, ["gold", "silver", "silver", "bronze"]);
});

test("a time is set against par in the seconds that are shown", () => {
  const said = [81_900, 90_000, 90_400, 161_000].map((ms) => againstPar({ total_ms: ms, par_ms: 90_000 }));
  assert.deepEqual(said, ["9 s under par", "On par", "Just over par", "1:11 over par"]);
});

test("a solver beats someone quicker who gave the riddle up", () => {
  const [solver, quitter] = [
    { score: 1, total_ms: 400_000 },
    { score: 0, total_ms: 100_000 },
  ];
  assert.ok(BY_TIME.lead(solver, quitter) > 0);
  assert.equal(BY_TIME.margin(solver, quitter), "by solving the riddle");
});

test("the first blank tile is explained whenever it comes, and only the first", () => {
  const tip = (tiles) => tipFor({ turn: tiles.length, current: {}, tiles, par_ms: 90_000 });
  assert.match(tip([..."ABCD", null]), /blank tile/);
  assert.equal(tip([..."ABCD", null, null]), "");
});

test("the longest Summit is shared in six lines, and a replay says so", () => {
  const clean = { correct: true, penalty_ms: 0 };
  const rows = [
    { correct: false },
    { ...clean, penalty_ms: 10_000 },
    { free: true },
    ...Array(10).fill(clean),
  ];
  const game = { number: 88, replay: true, medal: "silver", total_ms: 161_000, par_ms: 150_000, rows };
  assert.deepEqual(shareText(game, "link", "standard").split("\n"), [
    "AcrossWords Summit #88 (replay)",
    "🥈 Silver in 2:41, 11 s over par",
    "⬛🟨⬜🟩🟩🟩",
    "🟩🟩🟩🟩🟩🟩",
    "Riddle 🟩",
    "link",
  ]);
});

test("no shuffle begins a slur", () => {
  const tiles = [..."GIN"];
  let seed = 1;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const read = () => shuffled([0, 1, 2], tiles, random).map((tile) => tiles[tile]);
  const orders = new Set(Array.from({ length: 100 }, () => read().join("")));
  assert.deepEqual([...orders].sort(), ["GNI", "IGN", "ING", "NGI"]);
});

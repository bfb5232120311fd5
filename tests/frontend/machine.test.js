import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeft, trouble } from "../../frontend/js/chain/machine.js";
import { Simulation } from "./simulation.js";

/** At the row AP___ (APRON) with 74 s left, and ON___ (ONION) next. */
const atApron = (options) =>
  new Simulation(options)
    .settle()
    .press(..."ZAP", "enter")
    .settle();
const guesses = ({ server }) => server.rows.map((row) => row.guess);

test("a reply that is held up for 6 s shows itself, and leaves the clock right", () => {
  const play = atApron().press(..."RON", "enter");
  assert.equal(trouble(play.arrive().wait(300).state), null);
  assert.equal(trouble(play.wait(5700).state), "slow");
  assert.equal(timeLeft(play.deliver().state), 82_000);
  assert.equal(trouble(play.state), null);
});

test("the seconds that a held-up request seemed to cost are given back", () => {
  const play = atApron().press(..."RON", "enter");
  assert.equal(timeLeft(play.wait(6000).deliver().state), 76_000);
  assert.equal(timeLeft(play.settle().state), 82_000);
});

test("a race tells no time until it has asked, since the stream may have been slow", () => {
  const play = new Simulation({ race: true });
  assert.equal(timeLeft(play.state), null);
  assert.equal(timeLeft(play.wait(200).arrive().wait(100).deliver().state), 59_500);
});

test("news of one's own move costs no second request", () => {
  const play = atApron({ race: true }).press(..."RON", "enter");
  assert.deepEqual(play.arrive().dispatch("news", { turn: 2 }).deliver().flights, []);
});

test("letters typed ahead of a quick reply are kept, but answer nothing", () => {
  const play = atApron().press(..."RON", "enter", "enter", ..."ION", "enter", "pass");
  assert.equal(play.wait(200).settle().row, "ONION");
  assert.deepEqual(guesses(play), ["ZAP", "APRON"]);
});

test("letters retyped at a slow reply do not land in the next row", () => {
  const play = atApron().press(..."RON", "enter");
  play.wait(3000).press(..."RON", "enter");
  assert.equal(play.settle().row, "ON___");
});

test("nor does the rest of a word that the reply interrupts", () => {
  const play = atApron().press(..."APRON", "enter");
  play.wait(3000).press("A", "P").settle();
  for (const action of [..."RON", "enter"]) play.wait(400).press(action);
  assert.deepEqual([play.row, play.flights], ["ON___", []]);
  assert.equal(play.press(..."ION").row, "ONION");
});

test("an answer is still sent when the page's clock reads 0:00", () => {
  const play = atApron().wait(74_500);
  assert.equal(timeLeft(play.state), 0);
  assert.deepEqual(guesses(play.press(..."RON", "enter").settle()), ["ZAP", "APRON"]);
});

test("a double tap passes one row", () => {
  assert.deepEqual(guesses(atApron().press("pass").settle().wait(150).press("pass").settle()), ["ZAP", null]);
});

test("a player who is logged out leaves the game to the router", () => {
  const play = atApron().press("pass");
  play.server.handle = () => ({ error: { status: 401 } });
  assert.equal(play.settle().state.phase, "lost");
});

test("a move that is turned away says why, and keeps the row", () => {
  const play = atApron().press(..."RON", "enter");
  play.flights[0].outcome = { error: { status: 429, message: "Too fast." } };
  assert.deepEqual([play.settle().state.refusal.text, play.row], ["Too fast.", "APRON"]);
});

for (const [keys, pattern, row, refusal] of [
  ["", "APR__", "APR__"],
  ["R", "APRO_", "APRO_"],
  ["APR", "APRO_", "APRO_"],
  ["XO", "APR__", "APRO_"],
  ["RXN", "APRO_", "APRON"],
  ["RO", "APRO_", "APRO_", "Right so far. The last letter is yours to find."],
]) {
  test(`a hint after typing "${keys}" shows ${pattern}`, () => {
    const play = atApron({ timed: false }).press(...keys, "hint");
    const { game, refusal: said } = play.settle().state;
    assert.deepEqual([game.current.pattern, play.row, said?.text], [pattern, row, refusal]);
  });
}

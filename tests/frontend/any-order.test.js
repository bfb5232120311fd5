import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { timeLeft, trouble } from "../../frontend/js/chain/machine.js";
import { SLOW_MS } from "../../frontend/js/widgets/countdown.js";
import { CHAIN, Simulation } from "./simulation.js";

const KEYS = [
  ..."AONPQ",
  "backspace",
  "delete",
  "left",
  "end",
  { cell: 3 },
  "enter",
  "enter",
  "pass",
  "hint",
];
const onFlight = (method) => (play, n) =>
  play.flights.length && play[method](play.flights[n % play.flights.length]);

/** All that can happen, each with its weight. `n` picks among keys, flights and delays. */
const HAPPENINGS = {
  key: [6, (play, n) => play.press(KEYS[n % KEYS.length])],
  answer: [3, (play, n) => play.press(...(CHAIN[play.state.game.turn] ?? "").slice(n % 2 ? 2 : 0), "enter")],
  wrongAnswer: [1, (play) => play.press(..."Q".repeat(play.row.split("_").length - 1), "enter")],
  wait: [4, (play, n) => play.wait([50, 100, 350, 900, 6000, 20_000][n % 6])],
  arrive: [3, onFlight("arrive")],
  deliver: [6, onFlight("deliver")],
  lose: [2, onFlight("lose")],
  doubt: [1, (play) => play.dispatch("doubt")],
  quit: [1, (play, n) => n % 5 === 4 && play.dispatch("quit")],
  answerInAnotherTab: [
    1,
    (play) => {
      const turn = play.server.rows.length;
      play.server.handle({ route: "guesses", body: { turn, guess: CHAIN[turn] } }, play.now);
      play.dispatch(play.server.race ? "news" : "doubt", { turn: play.server.rows.length });
    },
  ],
};

/** What must hold after every single event. */
class CheckedSimulation extends Simulation {
  dispatch(type, details = {}) {
    const { state: before, row: rowBefore } = this;
    super.dispatch(type, details);
    const { state, server, now } = this;
    assert.notEqual(state.phase, "lost");
    if (state.phase === "over") {
      assert.ok(server.isOver(now), "only the server ends a game");
      return this;
    }
    assert.ok(timeLeft(state) <= server.timeLeft(now), "the page's clock is never ahead");
    assert.ok(state.game.turn >= before.game.turn, "the game never goes back");
    assert.deepEqual(state.game.rows, server.rows.slice(0, state.game.turn), "its rows are the server's");
    assert.equal(this.row.length, state.game.current.pattern.length);

    if (state.request?.route === "guesses" && state.request !== before.request) {
      const { turn, guess } = state.request.body;
      assert.equal(details.action, guess ? "enter" : "pass", "only a key makes a move");
      assert.deepEqual([before.phase, turn], ["typing", before.game.turn], "on the row that is in view");
      assert.equal(guess ?? rowBefore, rowBefore, "what is sent is what the row showed");
    }
    if (before.phase === "typing") this.waitingSince = now;
    const isSlow = now - this.waitingSince >= SLOW_MS;
    if (state.phase === "waiting") {
      const isFlying = this.flights.some(({ request }) => request === state.request);
      assert.ok(isFlying || details.request, "a wait is always for something");
      assert.ok(!isSlow || trouble(state), "a slow reply shows itself");
    }
    if (state.game.turn !== before.game.turn) {
      assert.ok(!isSlow || state.entry.isUntouched, "a slow reply opens a clean row");
    } else if (state.miss !== before.miss) {
      assert.ok(state.entry.isUntouched, "a wrong guess is cleared away");
    } else if (type !== "key" && state.game.current.pattern === before.game.current.pattern) {
      assert.equal(this.row, rowBefore, "nothing but the player changes their letters");
    }
    return this;
  }
}

const names = Object.entries(HAPPENINGS).flatMap(([name, [weight]]) => Array(weight).fill(name));
const stories = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(59)), { maxLength: 80, size: "max" });

for (const [mode, options] of Object.entries({
  solo: {},
  race: { race: true },
  practice: { timed: false },
  summit: { summit: true },
})) {
  test(`${mode}: no order of keys, replies, failures and ticks cheats the player`, () => {
    const holds = fc.property(stories, (story) => {
      const play = new CheckedSimulation(options);
      for (const [name, n] of story) HAPPENINGS[name][1](play, n);

      // Once the network is well again, the page agrees with the server and takes keys.
      const { state, server } = play.settle();
      if (state.phase !== "over" && !server.isOver(play.now)) {
        assert.deepEqual(
          [state.phase, state.game.turn, trouble(state)],
          ["typing", server.rows.length, null],
        );
      }
      if (server.deadline !== null) assert.equal(play.wait(122_000).settle().state.phase, "over");
    });
    fc.assert(holds, { seed: 1, numRuns: 2000 });
  });
}

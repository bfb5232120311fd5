import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent, clockOffset } from "../../frontend/js/rooms/changes.js";

const racing = () => ({
  version: 3,
  now: 1000,
  starts_at: null,
  starts_in_ms: null,
  state: {
    ends_at: 61_000,
    remaining_ms: 60_000,
    running_since: 1000,
    elapsed_ms: 0,
    players: [{ score: 0, rows: [] }],
  },
});

test("changes make a new whole room, whose clocks have run on", () => {
  const before = racing();
  const changes = { "state.players.0.score": 30, "state.players.0.rows.0": { correct: true } };
  const { version, state } = applyEvent(before, { version: 5, now: 3500, changes });
  assert.deepEqual(state.players, [{ score: 30, rows: [{ correct: true }] }]);
  assert.deepEqual([version, state.remaining_ms, state.elapsed_ms], [5, 57_500, 2500]);
  assert.deepEqual(before, racing());
});

test("a clock that has stopped stays where the server left it", () => {
  const changes = { "state.ends_at": null, "state.remaining_ms": 700 };
  assert.equal(applyEvent(racing(), { version: 4, now: 9000, changes }).state.remaining_ms, 700);
});

test("a rematch takes the state away, and a countdown is read from its moment", () => {
  const room = applyEvent(racing(), { version: 4, now: 2000, changes: { state: null, starts_at: 5000 } });
  assert.deepEqual([room.state, room.starts_in_ms], [null, 3000]);
});

test("a late event or a slow reply leaves the clocks alone", () => {
  const offset = clockOffset(undefined, { now: 1000, askedAt: 50, heardAt: 90 });
  assert.equal(offset, -950);
  assert.equal(clockOffset(offset, { now: 2000, heardAt: 7000 }), offset);
  assert.equal(clockOffset(offset, { now: 9000, askedAt: 2000, heardAt: 8100 }), offset);
});

test("after a sleep that stopped the page's timer, no event is taken to be from the future", () => {
  assert.equal(60_000 + clockOffset(-950, { now: 60_000, heardAt: 200 }), 200);
});

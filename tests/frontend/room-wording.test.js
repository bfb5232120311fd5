import assert from "node:assert/strict";
import { test } from "node:test";
import { byPlace, lanesToShow } from "../../frontend/js/rooms/places.js";
import * as wording from "../../frontend/js/rooms/wording.js";

const said = (parts) => parts.join("");
const race = (scores, seats = []) => ({
  seats,
  state: { players: scores.map((score, n) => ({ seat: n + 1, score })) },
});

test("lanes are in order of place, and ties share one", () => {
  const placed = byPlace(race([10, 30, 10, 0]));
  assert.deepEqual(
    placed.map(({ seat, place }) => `${place}:${seat}`),
    ["1:2", "2:1", "2:3", "4:4"],
  );
});

test("of equal scores, the quicker over a pack is ahead, and one with no time is behind", () => {
  const room = race([30, 30, 30, 40]);
  [null, 9000, 4000, 20_000].forEach((ms, n) => {
    room.state.players[n].total_ms = ms;
  });
  assert.deepEqual(
    byPlace(room).map(({ seat, place }) => `${place}:${seat}`),
    ["1:4", "2:3", "3:2", "4:1"],
  );
});

test("a racer who left is last, unless they had finished", () => {
  const seats = [
    { id: 1, left: true, had_finished: false },
    { id: 2, left: true, had_finished: true },
  ];
  assert.deepEqual(
    byPlace(race([90, 30, 0], seats)).map(({ seat }) => seat),
    [2, 3, 1],
  );
});

test("of 40 lanes, a phone shows the leaders and the player's neighbours", () => {
  const placed = byPlace(race(Array.from({ length: 40 }, (_, n) => 100 - n)));
  const shown = (you) => lanesToShow(placed, you, 8).map(({ place }) => place);
  assert.deepEqual(shown(1), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(shown(20), [1, 2, 3, 19, 20, 21]);
  assert.deepEqual(shown(40), [1, 2, 3, 38, 39, 40]);
});

test("the warning on leaving says what leaving will cost", () => {
  const warning = (kind, state) => wording.leavingWarning({ you: 1, seats: [{ id: 2, kind }], state });
  assert.match(warning("guest", { status: "playing" }), /ranked last/);
  for (const state of [{ status: "over" }, { done: true }, { is_stuck: true }])
    assert.match(warning("account", state), /keeps its place/);
  assert.match(warning("house", {}), /room closes/);
});

test("while the owner is away, others may remove only those who are away", () => {
  const may = (room, away) => Boolean(wording.mayRemove({ owner: 1, ...room }, { id: 3, away }));
  assert.equal(may({ you: 1, can_manage: true }, false), true);
  assert.equal(may({ you: 2, can_manage: true }, true), true);
  assert.equal(may({ you: 2, can_manage: true }, false), false);
  assert.equal(may({ you: 2, can_manage: false }, true), false);
});

test("a visitor is told why there is no seat", () => {
  const why = (status) => wording.whyClosed({ status, seats: [{}], most_seats: 1 });
  assert.match(why("over"), /is over/);
  assert.match(why("playing"), /has started/);
  assert.match(why("lobby"), /is full/);
});

test("a bot that a rematch dropped is named", () => {
  const dropped = (names) => said(wording.droppedBots({ last_game: { dropped_bots: names } }, String));
  assert.equal(dropped([]), "");
  assert.match(dropped(["Waddle"]), /^Waddle has left/);
  assert.match(dropped(["Waddle", "Slide"]), /^Waddle and Slide have left/);
});

test("one's own time-out is told for as long as one has not moved", () => {
  const told = (missed, seat) => wording.timeOuts({ missed_turns: missed, timed_out: seat }, () => "Bob");
  assert.equal(told(0, null), "");
  assert.match(told(0, 2), /^Bob ran out of time/);
  assert.match(told(1, null), /^Your time ran out, /);
  assert.match(told(3, 2), /3 times/);
});

test("a room's line says who, how far and when", () => {
  assert.equal(said(wording.listed(["Ann", "Bob", "Cy"], String, 39)), "Ann, Bob, Cy and 36 others");
  assert.equal(said(wording.progress({ status: "playing", to_move: "Bob" }, String)), "Bob’s turn");
  assert.equal(said(wording.progress({ status: "over", rank: 12 }, String)), "You came 12th");
  assert.deepEqual([59_000, 60_000, 7_200_000].map(wording.ago), ["just now", "1 minute ago", "2 hours ago"]);
});

test("someone who was removed is told to join again only when they can", () => {
  const text = (status) => wording.removalText({ removal: "removed", status, seats: [], most_seats: 4 });
  assert.equal(text("lobby"), "You were removed from this room. You may join again.");
  assert.equal(text("playing"), "You were removed from this room.");
});

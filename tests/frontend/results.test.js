import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findPlayers,
  hardestFirst,
  overview,
  sortPlayers,
  tallyWords,
} from "../../frontend/js/packs/results/sums.js";

const words = ["RECEIVE", "RHYTHM", "YACHT"].map((answer) => ({ answer, clue: "" }));

/** A guess is a word, true for the right one, or null for a pass. */
function pupil(name, minute, guesses, more) {
  const rows = guesses.map((guess, place) => ({
    guess: guess === true ? words[place].answer : guess,
    correct: guess === true,
  }));
  const status = rows.length === words.length ? "done" : "part_way";
  const right = rows.filter((row) => row.correct).length;
  return { name, started_at: `2030-05-06T09:${minute}:00Z`, rows, status, right, ...more };
}

const players = [
  pupil("Pupil 10", 10, ["RECEEVE", true, null]),
  pupil("Zoë", 11, ["RECIEVE", true, true], { repeated: true }),
  pupil("pupil 9", 12, ["RECIEVE"], { late: true }),
  pupil("Émile", 13, []),
  pupil("zoë", 14, [true, true, true], { repeated: true }),
];
const names = (some) => some.map((player) => player.name);

test("a word counts only those who reached it, and its commonest wrong guess comes first", () => {
  const [receive, , yacht] = tallyWords({ words, players });
  assert.deepEqual([receive.reached, receive.missed, receive.passed], [4, 3, 0]);
  assert.deepEqual(receive.guesses.flat(), ["RECIEVE", 2, "RECEEVE", 1]);
  assert.deepEqual([yacht.reached, yacht.missed, yacht.passed, yacht.guesses], [3, 1, 1, []]);
});

test("the hardest word is the one that most pupils missed", () => {
  const order = hardestFirst(tallyWords({ words, players })).map((word) => word.answer);
  assert.deepEqual(order, ["RECEIVE", "YACHT", "RHYTHM"]);
});

test("the average leaves out those who are part-way", () => {
  assert.deepEqual(overview(players), { all: 5, done: 3, partWay: 2, late: 1, repeated: 2, average: 2 });
  assert.equal(overview([players[2]]).average, null);
});

test("names sort as a register does, and a repeated one by its start", () => {
  assert.deepEqual(names(sortPlayers(players, { by: "name" })), [
    "Émile",
    "pupil 9",
    "Pupil 10",
    "Zoë",
    "zoë",
  ]);
});

test("pupils sort by their total, their start, or one word", () => {
  const sorted = (by, isReversed) =>
    sortPlayers(players, { by, isReversed }).map((one) => players.indexOf(one));
  assert.deepEqual(sorted("right", true), [4, 1, 0, 3, 2]);
  assert.deepEqual(sorted("started", true), [4, 3, 2, 1, 0]);
  assert.deepEqual(sorted(2), [0, 1, 4, 3, 2]);
});

test("a search ignores case and accents, within the chosen group", () => {
  assert.deepEqual(names(findPlayers(players, { group: "all", search: " ZOE" })), ["Zoë", "zoë"]);
  assert.deepEqual(names(findPlayers(players, { group: "partWay", search: "pupil" })), ["pupil 9"]);
});

import { verdictOf } from "../chain/rows.js";
import { counted } from "../format.js";
import { clockTime } from "./medals.js";
import { cost, GIVE_UP_COST_MS, LETTER_COST_MS } from "./timing.js";

const GUESSES_A_TURN = 3;

export const summitName = ({ number, replay }) => `Summit ${number}${replay ? " · Replay" : ""}`;

export const spokenTiles = (tiles) => tiles.map((tile) => tile ?? "blank").join(", ");

/** "8 s", or "1:08" from a minute up. */
export const shortTime = (ms) => (ms < 60_000 ? `${Math.floor(ms / 1000)} s` : clockTime(ms));

/** In the whole seconds that are shown, so that the figures beside it add up. */
export function againstPar({ total_ms: totalMs, par_ms: parMs }) {
  const seconds = Math.abs(Math.floor(totalMs / 1000) - Math.floor(parMs / 1000));
  if (seconds === 0) return totalMs > parMs ? "Just over par" : "On par";
  return `${shortTime(seconds * 1000)} ${totalMs > parMs ? "over" : "under"} par`;
}

/** What became of the turns from `from` on: the one that was played, and any free ones after it. */
export function turnVerdict({ rows, tiles }, from) {
  const lines = rows.slice(from).map((row, n) => turnLine(row, tiles[from + n]));
  return { kind: verdictOf(rows[from]), line: lines.join(" ") };
}

function turnLine({ free, correct, guess, answer }, tile) {
  if (free) return `The host withdrew a clue, so ${answer} and its ${tile} are free.`;
  if (!correct) return `${guess ? `Not ${guess}` : "Passed"}. It was ${answer}. ${cost(GIVE_UP_COST_MS)}.`;
  if (guess === answer) return `Right: ${answer}. ${tile} goes to your rack.`;
  return `Right: ${guess}. The chain goes on from ${answer}, and you win its ${tile}.`;
}

export function missVerdict({ misses }, { guess, isRepeat }) {
  const left = GUESSES_A_TURN - misses.length;
  const tries = left === 1 ? "Last try." : `${left} tries left.`;
  const line = isRepeat
    ? `You have tried ${guess}. No more time added.`
    : `Not ${guess}. ${cost(LETTER_COST_MS)}. ${tries}`;
  return { kind: "wrong", line };
}

export function hintVerdict({ current: { pattern }, hints_left: left }) {
  const place = pattern.indexOf("_");
  const rest = left === null ? "" : ` ${counted(left, "hint")} left.`;
  return { kind: "hint", line: `Letter ${place} is ${pattern[place - 1]}. ${cost(LETTER_COST_MS)}.${rest}` };
}

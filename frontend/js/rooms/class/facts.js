/** What a class's screens work out from a room. */

import { linesOf } from "../../chain/bridges.js";

const MOST_LINES = 5;
const FEWEST_COLUMNS = 8;
// More is allowed for the word that the last row takes its letters from than for those above it.
const [COLUMNS_FOR_TWO, COLUMNS_FOR_MORE] = [17, 14];

export const isRowOpen = ({ phase }) => phase === "open" || phase === "paused";
export const pupilsOf = (room) => room.seats.filter((seat) => !seat.left);

/** `sinceMs` is how long ago the room's clock was read. Null between rows. */
export function timeLeft({ phase, remaining_ms: ms }, sinceMs) {
  return phase === "open" ? Math.max(ms - sinceMs, 0) : ms;
}

/** How many have `answered`, `of` how many, and the seats that the row is `waitingFor`. */
export function attendance(room) {
  const done = new Set(room.state.answered);
  const waitingFor = pupilsOf(room).filter((seat) => !seat.away && !done.has(seat.id));
  return { answered: done.size, of: done.size + waitingFor.length, waitingFor };
}

/** The rows that someone got wrong or left, the most missed first. */
export function mostMissed(rows) {
  return rows
    .map((row) => ({
      ...row,
      missed: row.wrong + row.unanswered,
      of: row.right + row.wrong + row.unanswered,
    }))
    .filter((row) => row.missed > 0)
    .sort((a, b) => b.missed - a.missed);
}

/**
 * The foot of a staircase: as many `lines` as leave its letters large, and the `columns` that they need.
 * No word is cut, since part of a harmless word may be a rude one.
 */
export function foot(rows) {
  const lines = [];
  let [left, right] = [Infinity, -Infinity];
  for (const line of linesOf(rows).slice(-MOST_LINES).reverse()) {
    const word = line.row ?? line.bridge;
    if (word) {
      const end = word.col + (word.answer ?? word.pattern).length;
      const most = lines.length < 2 ? COLUMNS_FOR_TWO : Math.max(COLUMNS_FOR_MORE, right - left);
      if (Math.max(right, end) - Math.min(left, word.col) > most) break;
      [left, right] = [Math.min(left, word.col), Math.max(right, end)];
    }
    lines.unshift(line);
  }
  const columns = Math.max(right - left, FEWEST_COLUMNS);
  return { lines, columns, origin: left - (columns - (right - left)) / 2 };
}

/** A link to such a host leads a pupil's phone to itself. */
export const isLoopback = (hostname) => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

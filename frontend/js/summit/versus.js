import { duration } from "../format.js";
import { clockTime } from "./medals.js";
import { shortTime } from "./wording.js";

const solved = (game) => Number(game.score > 0);

function margin(game, rival) {
  if (solved(game) !== solved(rival)) return "by solving the riddle";
  const gap = Math.abs(game.total_ms - rival.total_ms);
  return gap < 1000 ? "by less than a second" : `by ${shortTime(gap)}`;
}

/** For `headToHead`, and as on the day's board: solvers of the riddle first, and then the quicker. */
export const BY_TIME = {
  caption: "With penalties",
  total: (game) => (game.status === "over" ? clockTime(game.total_ms) : "–"),
  lead: (game, rival) => solved(game) - solved(rival) || rival.total_ms - game.total_ms,
  margin,
  cell: (row) => duration(row.time_ms + row.penalty_ms),
};

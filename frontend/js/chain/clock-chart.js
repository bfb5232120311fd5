import { minutes } from "../format.js";
import { lineChart } from "../widgets/chart.js";
import { START_MS, verdictOf } from "./rows.js";

/** The clock over the game: it slopes down as time passes and jumps at each move. */
export function clockChart(game) {
  const points = [[0, START_MS]];
  const marks = [];
  let [time, left] = [0, START_MS];
  for (const row of game.rows) {
    time += row.time_ms;
    points.push([time, Math.max(left - row.time_ms, 0)], [time, row.left_ms]);
    marks.push([time, row.left_ms, verdictOf(row)]);
    left = row.left_ms;
  }
  const end = Math.max(game.elapsed_ms, time);
  points.push([end, game.remaining_ms]);
  const peak = Math.max(...points.map(([, ms]) => ms));
  const top = Math.ceil(peak / 30_000) * 30_000;
  const label = (ms) => minutes(Math.round(ms / 1000));
  return lineChart({
    description: `The clock peaked at ${label(peak)} in a game that lasted ${label(end)}.`,
    points,
    marks,
    top,
    yLabels: [top, top / 2, 0].map(label),
    xLabels: ["Start", `${label(end)} played`],
  });
}

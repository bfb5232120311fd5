export const TURN_CAP_MS = 90_000;
export const LETTER_COST_MS = 10_000;
export const GIVE_UP_COST_MS = 30_000;

/** "+10 s". */
export const cost = (ms) => `+${Math.round(ms / 1000)} s`;

/** The total some time after the server told it, and whether the open turn has stopped counting. */
export function timeNow({ total_ms: totalMs, turn_ms: turnMs }, sinceAskedMs) {
  const room = TURN_CAP_MS - turnMs;
  return { totalMs: totalMs + Math.min(sinceAskedMs, room), isCapped: sinceAskedMs >= room };
}

/** What is left of the total without the time taken. */
export function penalties({ total_ms: totalMs, turn_ms: turnMs = 0, rows }) {
  const rest = rows.reduce((left, row) => left - row.time_ms, totalMs - turnMs);
  return Math.max(Math.round(rest / 1000), 0) * 1000;
}

/** The best medal that is still in reach, and the time up to which it is. */
export function inReach(totalMs, parMs) {
  if (totalMs <= parMs) return { medal: "gold", untilMs: parMs };
  return totalMs <= 2 * parMs ? { medal: "silver", untilMs: 2 * parMs } : { medal: "bronze", untilMs: null };
}

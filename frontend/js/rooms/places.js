const LEADERS = 3;
const LANES_IN_A_CROWD = 6;

const time = (racer) => racer.total_ms ?? Number.MAX_SAFE_INTEGER;

/**
 * Racers in order, each with its `place`. As at the end, whoever left before finishing is last, and
 * on a pack the quicker of two equal scores is ahead.
 */
export function byPlace({ seats, state }) {
  const quitters = new Set(seats.filter((seat) => seat.left && !seat.had_finished).map((seat) => seat.id));
  const behind = (a, b) =>
    quitters.has(a.seat) - quitters.has(b.seat) || b.score - a.score || time(a) - time(b);
  const sorted = [...state.players].sort(behind);
  return sorted.map((player) => ({
    ...player,
    place: sorted.findIndex((other) => behind(other, player) === 0) + 1,
  }));
}

/** All of them if they fit, else the leaders, and the player between the two nearest. */
export function lanesToShow(placed, you, most) {
  if (placed.length <= most) return placed;
  const near = LANES_IN_A_CROWD - LEADERS;
  const ahead = placed.findIndex(({ seat }) => seat === you) - 1;
  const from = Math.min(Math.max(ahead, LEADERS), placed.length - near);
  return [...placed.slice(0, LEADERS), ...placed.slice(from, from + near)];
}

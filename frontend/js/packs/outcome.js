/** What a finished game of a pack came to. */

/** The rows that `missed_in` asks again: wrong, passed, hinted, or open when the clock ran out. */
export function missedRows({ rows, unanswered, remaining_ms: remaining }) {
  const missed = rows.filter((row) => !row.correct || row.hints > 0);
  return unanswered && remaining === 0 ? [...missed, unanswered] : missed;
}

/** Whether a game of homework's words is the pupil's first go. The teacher sees it while it is `listed`. */
export const isFirstGo = ({ mode, replay }) => mode === "assignment" && !replay;

/** `size` is the pack's, if it is known: a game may have asked only some of its words. */
export function headline(game, size) {
  const { turn, total } = game;
  if (turn < total) return game.remaining_ms === 0 ? "Time’s up" : `Stopped after ${turn} of ${total}`;
  if (isFirstGo(game) && !game.listed) return "Finished, but not counted";
  if (game.assignment) return isFirstGo(game) ? "Handed in" : "Practice finished";
  if (missedRows(game).length > 0) return "You reached the end";
  return total === size ? "The whole chain!" : "All right!";
}

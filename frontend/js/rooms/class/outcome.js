/**
 * What became of a pupil's answer. The room is believed first, and then the `attempt` that this page
 * made: `{turn, guess, status}`, where the status is "sending", "retrying", "sent" or "late".
 */

import { number } from "../../format.js";

/** While the row is open: null if there is still an answer to give. */
export function delivery(state, attempt) {
  const own = state.sent ? { ...state.sent, status: "sent" } : attempt?.turn === state.turn && attempt;
  if (!own) return null;
  // It may be only the reply that was lost, and a counted answer is refused if sent again after the
  // last word. So only the room can say that an answer failed.
  const wording = {
    sending: ["Sending…", ""],
    retrying: ["Still sending…", "No reply has come. Trying again."],
    sent: [own.guess ? "Answer sent" : "You passed", "Wait for the answer to be shown."],
    late: ["The word has closed", "Fetching your result…"],
  };
  const [title, detail] = wording[own.status];
  return { kind: own.status, guess: own.guess, title, detail };
}

/** Once the row `turn` has closed. `typed` is a whole word that was in the row and never sent. */
export function verdict(state, turn, attempt, typed) {
  const [mark, row] = [state.marks[turn], state.rows[turn]];
  const answer = row.spelling ?? row.answer;
  const tried = attempt?.turn === turn ? attempt : null;
  const say = (kind, title, detail) => ({ kind, title, detail });
  if (!mark) return say("unanswered", `It was ${answer}`, "You joined after this word.");
  if (mark.correct) {
    const spelt = row.spelling ? `It is written ${row.spelling}.` : "";
    const remark = mark.guess === row.answer ? spelt : `${mark.guess} counts too.`;
    return say("right", `Right! +${number(mark.points)}`, remark);
  }
  if (mark.guess) return say("wrong", `It was ${answer}`, `You said ${mark.guess}.`);
  if (state.sent?.turn === turn || tried?.guess === null)
    return say("passed", `It was ${answer}`, "You passed.");
  if (tried?.status === "retrying")
    return say("unanswered", "Your answer was lost", `${tried.guess} did not get through. It was ${answer}.`);
  if (tried) return say("unanswered", "Too late", `${tried.guess} did not arrive in time. It was ${answer}.`);
  const detail = typed ? `You typed ${typed}, but did not press Enter.` : "You gave no answer.";
  return say("unanswered", `It was ${answer}`, detail);
}

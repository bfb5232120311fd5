import { counted } from "../format.js";
import { PASS_MS } from "./machine.js";
import { allRows, secondsWon, verdictOf } from "./rows.js";

export const CAP_MS = 120_000;

/** What the last row really did: its `kind`, a `line` to show, the same `spoken`, and the clock's `change`. */
export function lastVerdict({ rows, remaining_ms: remaining }) {
  const row = allRows({ rows }).at(-1);
  const [guess, answer] = [row.guess, row.spelling ?? row.answer];
  const kind = verdictOf(row);
  const isTimed = remaining !== null;
  const verdict = (line, change = "", spoken = line) => ({
    kind,
    line,
    spoken,
    change: isTimed ? change : "",
  });

  if (kind === "passed") return verdict(`Passed. It was ${answer}.`, `−${PASS_MS / 1000} s`);
  if (kind === "wrong") {
    const taken = -row.change;
    return verdict(`Not ${guess}. It was ${answer}.${taken ? ` −${counted(taken, "point")}.` : ""}`);
  }
  const isFull = row.left_ms >= CAP_MS;
  const seconds = isTimed ? secondsWon(rows) : 0;
  const time = isFull ? "clock full" : seconds > 0 && counted(seconds, "second");
  const gains = `${[counted(row.points, "point"), time].filter(Boolean).join(", ")}.`;
  const change = isFull ? "Full" : `+${seconds} s`;
  if (guess === row.answer) return verdict(`Right: ${answer}. ${gains}`, change);
  const line = `Right: ${guess}. The chain goes on from ${answer}.`;
  return verdict(line, change, `${line} ${gains}`);
}

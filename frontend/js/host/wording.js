import { counted, day } from "../format.js";

const UNITS = ["bytes", "kB", "MB", "GB", "TB"];
// Below this MongoDB builds no index, so neither an upgrade nor a restore can finish.
const LOW_DISK_BYTES = 1e9;
const REASONS = {
  wrong: "Wrong",
  ambiguous: "Another answer fits",
  obscure: "Too obscure",
  offensive: "Offensive",
  personal: "Personal details",
  impersonation: "Pretends to be someone",
  spam: "Spam",
};

export const reasonName = (reason) => REASONS[reason] ?? "Something else";

export const shortDay = (time) =>
  new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

export function size(bytes) {
  let [amount, unit] = [bytes, 0];
  for (; amount >= 999.5 && unit < UNITS.length - 1; unit++) amount /= 1000;
  return `${amount.toFixed(unit > 0 && amount < 9.95 ? 1 : 0)} ${UNITS[unit]}`;
}

export const isDiskLow = ({ free_bytes: free }) => free !== null && free < LOW_DISK_BYTES;

/** A round number no less than `highest`, whose half is whole too. */
export function chartTop(highest) {
  const step = 2 * 10 ** Math.max(Math.floor(Math.log10(highest / 2 || 1)), 0);
  return Math.max(Math.ceil(highest / step), 1) * step;
}

/** What a fix or a retirement did to games that were dealt already, as sentences to add. */
export function consequences({ chains, dealt_again: dealt, given_free: freed, games_waiting: waiting }) {
  return [
    chains > 0 && ` It was replaced in ${counted(chains, "chain")} of dailies and links.`,
    ...dealt.map((date) => ` The Summit of ${day(date)} was dealt again.`),
    ...freed.map((date) => ` Its turn in the Summit of ${day(date)} is now free.`),
    waiting > 0 &&
      ` That has yet to reach ${counted(waiting, "game")} and the boards. The server is doing the rest.`,
  ]
    .filter(Boolean)
    .join("");
}

/** The body of a fix, from its form: only what differs from the clue. Null if nothing does. */
export function fixOf(clue, typed) {
  const words = [...new Set(typed.also.toUpperCase().match(/[^\s,;]+/g))];
  const answer = typed.answer.trim().toUpperCase();
  // A new answer drops the other answers, so those that are still wanted are sent again.
  const had = answer === clue.answer ? clue.also : [];
  const changes = Object.entries({
    clue: typed.clue.trim() !== clue.clue ? typed.clue : null,
    answer: answer !== clue.answer ? answer : null,
    difficulty: Number(typed.difficulty) !== clue.difficulty ? Number(typed.difficulty) : null,
    also: orNull(words.filter((word) => !had.includes(word))),
    not_also: orNull(had.filter((word) => !words.includes(word))),
  }).filter(([, value]) => value !== null);
  return changes.length ? Object.fromEntries(changes) : null;
}

const orNull = (list) => (list.length ? list : null);

import { MODES } from "./modes.js";

const DAY_MS = 86_400_000;
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

export const DIFFICULTY_NAMES = { 1: "Easy", 2: "Medium", 3: "Hard" };

export const number = (value) => value.toLocaleString("en");
export const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const ordinal = (n) => n + SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(n)];
export const signed = (value) => (value < 0 ? `−${-value}` : value > 0 ? `+${value}` : "0");
export const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
export const duration = (ms) =>
  ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : minutes(Math.round(ms / 1000));

/** A YYYY-MM-DD date. It is a day on the calendar, so no time zone may shift it. */
export function day(date, parts = { day: "numeric", month: "short", year: "numeric" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export const longDay = (date) => day(date, { weekday: "long", day: "numeric", month: "long" });

export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** A game in a room has a `title` in place of a mode. */
export function gameName({ title, mode, date, pack, assignment, difficulty, replay }) {
  return [
    title ?? MODES[mode].name,
    MODES[mode]?.isDated && day(date),
    assignment?.title ?? pack,
    DIFFICULTY_NAMES[difficulty],
    replay && "Replay",
  ]
    .filter(Boolean)
    .join(" · ");
}

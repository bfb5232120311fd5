export const END_OF_DAY = "23:59";

/** A form's date and time, on this device's clock, as an ISO time. Null with no date. Given `now`, it must be later. */
export function readDue({ date, time }, now) {
  if (!date) return null;
  // To the end of the minute: work handed in at 23:59:30 is in by 23:59.
  const due = new Date(`${date}T${time || END_OF_DAY}:59`);
  if (Number.isNaN(due.getTime())) throw new Error("That is not a date. Check its year.");
  if (now && due <= now) throw new Error("That time has passed. Choose a later one, or clear the date.");
  return due.toISOString();
}

/** The other way: a form's date and time for an ISO time, or for null. */
export function dueValues(due) {
  if (!due) return { date: "", time: END_OF_DAY };
  const at = new Date(due);
  const local = new Date(at - at.getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}

// Made once, since a thousand pupils each have a time.
const CLOCK = { hour: "2-digit", minute: "2-digit" };
const DAY = { weekday: "long", day: "numeric", month: "long" };
const LONG = new Intl.DateTimeFormat("en-GB", { ...DAY, ...CLOCK });
const WITH_YEAR = new Intl.DateTimeFormat("en-GB", { ...DAY, year: "numeric", ...CLOCK });
const SHORT = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", ...CLOCK });

/** An ISO time on this device's clock. Another year is named, so that a mistyped one shows. */
export function moment(time, now = new Date()) {
  const at = new Date(time);
  return (at.getFullYear() === now.getFullYear() ? LONG : WITH_YEAR).format(at);
}

export const shortMoment = (time) => SHORT.format(new Date(time));

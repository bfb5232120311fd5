export const END_OF_DAY = "23:59";

/** A form's date and time, on this device's clock, as an ISO time. Null with no date. */
export function readDue({ date, time }, now) {
  if (!date) return null;
  // To the end of the minute: work handed in at 23:59:30 is in by 23:59.
  const due = new Date(`${date}T${time || END_OF_DAY}:59`);
  if (Number.isNaN(due.getTime())) throw new Error("That is not a date. Check its year.");
  if (due <= now) throw new Error("That time has passed. Choose a later one, or clear the date.");
  return due.toISOString();
}

// Made once, since a thousand pupils each have a time.
const CLOCK = { hour: "2-digit", minute: "2-digit" };
const LONG = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long", ...CLOCK });
const SHORT = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", ...CLOCK });

/** An ISO time on this device's clock. */
export const moment = (time) => LONG.format(new Date(time));
export const shortMoment = (time) => SHORT.format(new Date(time));

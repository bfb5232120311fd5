import { h, setChildren } from "../dom.js";
import { day } from "../format.js";
import { icon } from "./icons.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const dateOf = (year, month, numeral) => new Date(Date.UTC(year, month, numeral)).toISOString().slice(0, 10);

/** A month at a time between two YYYY-MM-DD dates. `cellFor(date, numeral)` draws each day.
 * The month is kept in the screen's `memory`. */
export function calendar(first, last, cellFor, memory) {
  const year = Number(last.slice(0, 4));
  let month = memory.month ?? Number(last.slice(5, 7)) - 1;
  const [title, days] = [h("h3", { "aria-live": "polite" }), h(".days")];
  const arrow = (name, step) => {
    const onclick = () => {
      if (button.ariaDisabled === "true") return;
      month += step;
      memory.month = month;
      draw();
    };
    const button = h(
      "button.icon-button",
      { "aria-label": `${name} month`, onclick },
      icon(name.toLowerCase()),
    );
    return button;
  };
  const [back, forward] = [arrow("Previous", -1), arrow("Next", 1)];

  function draw() {
    const [start, end] = [dateOf(year, month, 1), dateOf(year, month + 1, 0)];
    const blanks = Array.from({ length: (new Date(start).getUTCDay() + 6) % 7 }, () => h("span"));
    const cells = Array.from({ length: Number(end.slice(8)) }, (_, place) => {
      const date = dateOf(year, month, place + 1);
      return date < first || date > last ? h("span.day.is-closed", place + 1) : cellFor(date, place + 1);
    });
    title.textContent = day(start, { month: "long", year: "numeric" });
    back.ariaDisabled = String(start <= first);
    forward.ariaDisabled = String(end >= last);
    setChildren(
      days,
      WEEKDAYS.map((name) => h("span.weekday", name)),
      blanks,
      cells,
    );
  }

  draw();
  return h(".calendar", h(".month", back, title, forward), days);
}

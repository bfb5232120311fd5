import { h, svg } from "../dom.js";
import { minutes } from "../format.js";

/** By the points that each is worth. */
export const MEDALS = [null, "bronze", "silver", "gold"];

// A star, a peak and a dot, so that colour is never the only difference.
const EMBLEMS = {
  gold: "M12 4.6l2.2 4.6 5 .7-3.7 3.5.9 5-4.4-2.4-4.4 2.4.9-5-3.7-3.5 5-.7z",
  silver: "M12 6l5.8 10H6.2z",
  bronze: "M12 8a4 4 0 100 8 4 4 0 000-8z",
};

/** "Gold", or "No medal" for null. */
export const medalName = (medal) => (medal ? medal[0].toUpperCase() + medal.slice(1) : "No medal");

/** As wide as the variable --medal, or a little larger than the text around it. */
export function medalBadge(medal) {
  return h(
    `span.medal.is-${medal ?? "none"}`,
    { role: "img", "aria-label": medal ? `${medal} medal` : "no medal" },
    svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("circle", { cx: 12, cy: 12, r: 11 }),
      medal && svg("path", { d: EMBLEMS[medal] }),
    ),
  );
}

/** "2:41" or "1:02:41", in whole seconds as a stopwatch shows them. */
export function clockTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  return hours ? `${hours}:${minutes(seconds % 3600).padStart(5, "0")}` : minutes(seconds);
}

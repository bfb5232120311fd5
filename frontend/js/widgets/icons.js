import { svg } from "../dom.js";

const PATHS = {
  right: "M4 13l5 5L20 6",
  wrong: "M6 6l12 12M18 6L6 18",
  passed: "M4 12h15M13 6l6 6-6 6",
  unanswered: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
  given: "M5 9h14M5 15h14",
  backspace: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  flag: "M6 21V4h12l-3 4 3 4H6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}

import { extent } from "./rows.js";

export const COLUMNS = 15;
// The dealer keeps a chain within the columns -5 to 9.
const FIRST_COLUMN = -5;

/** The leftmost column in view at each line. It moves only for a word that would be cut off. */
export function origins(lines) {
  let origin = FIRST_COLUMN;
  return lines.map(({ row, bridge }) => {
    if (!row && !bridge) return origin;
    const [left, right] = extent([row ?? bridge]);
    origin = Math.min(Math.max(origin, right - COLUMNS), left);
    return origin;
  });
}

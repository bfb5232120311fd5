import { extent } from "./rows.js";

export const COLUMNS = 15;
// The dealer keeps a chain within the columns -5 to 9.
const FIRST_COLUMN = -5;

/** The leftmost column in view at each row. It moves only for a row that would be cut off. */
export function origins(rows) {
  let origin = FIRST_COLUMN;
  return rows.map((row) => {
    const [left, right] = extent([row]);
    origin = Math.min(Math.max(origin, right - COLUMNS), left);
    return origin;
  });
}

import { animate, h, setVars } from "../dom.js";
import { COLUMNS, origins } from "./band.js";
import { linesOf } from "./bridges.js";
import { leaveAt } from "./drawing-back.js";
import { fillRow, givenLine, openRow, playedRow } from "./rows.js";

const LARGEST_CELL_PX = 64;
const GUTTERS_PX = 8;
const MARGIN_FOR_CLUES_PX = 170;
// So that the clock, the clue and the keys leave six rows or more.
const CELLS_TO_A_SCREEN = 16;

/** The staircase in play, on a grid of 15 columns that stands still while the rows climb. */
export function createStage(onCell, signal) {
  const grid = h(".staircase", { vars: { columns: COLUMNS } });
  const element = h(".stage", { "aria-hidden": "true" }, grid);
  let open = null;
  let shownTurn = 0;

  // By the window's height and not the stage's, which a long clue changes.
  function fit() {
    const width = element.clientWidth;
    const cell = Math.floor(
      Math.min((width - GUTTERS_PX) / COLUMNS, innerHeight / CELLS_TO_A_SCREEN, LARGEST_CELL_PX),
    );
    setVars(grid, { cell: `${cell}px` });
    grid.classList.toggle("has-margins", width - cell * COLUMNS >= 2 * MARGIN_FOR_CLUES_PX);
  }

  const sizes = new ResizeObserver(fit);
  sizes.observe(element);
  const address = location.pathname;
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    if (open) leaveAt(address, open);
  });

  return {
    element,

    /** With no `current`, only the played rows. */
    show(played, current) {
      const isNextRow = open !== null && played.length === shownTurn + 1;
      const lines = linesOf(current ? [...played, current] : played);
      const settled = current ? lines.slice(0, -1) : lines;
      const lefts = origins(lines);
      shownTurn = played.length;
      open?.remove();
      setVars(grid, { climbed: settled.length - grid.children.length });
      for (let place = grid.children.length; place < settled.length; place++)
        grid.append(settledLine(settled[place], lefts[place]));
      open = current && openRow(current, onCell);
      grid.classList.remove("is-climbing");
      if (open) grid.append(open);
      fit();
      if (isNextRow) animate(grid, "is-climbing");
      // After `animate` has laid the new row out, so that it pans together with the others.
      grid.classList.toggle("has-panned", new Set(lefts).size > 1);
      setVars(grid, { origin: lefts.at(-1) });
    },

    showEntry: (entry) => fillRow(open, entry),
    shake: () => animate(open, "is-refused"),
  };
}

function settledLine(line, left) {
  if (!line.row) return givenLine(line);
  const element = playedRow(line.row, [left, left + COLUMNS]);
  Object.assign(element.dataset, { number: line.turn + 1, clue: line.row.clue });
  return element;
}

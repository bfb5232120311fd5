import { animate, h, setVars } from "../dom.js";
import { extent, playedRow, rowElement } from "./rows.js";

const CELL_PX = { largest: 56, comfortable: 24 };
const MARGIN_PX = 16;
const ROWS_FRAMED = 6;
const FEWEST_COLUMNS = 9;

/** The staircase in play: it grows downward, and the view pans to keep the open row in sight. */
export function createStage(onCell, signal) {
  const grid = h(".staircase");
  const element = h(".stage", { "aria-hidden": "true" }, grid);
  let rows = [];
  let open = null;

  function frame() {
    if (!rows.length || !element.clientWidth) return;
    const width = element.clientWidth - MARGIN_PX;
    const [start, end] = extent(rows.slice(-1));
    // The row above stays in view too, with its mark, unless that would make the cells too small.
    const [left, right] = extent(rows.slice(-2));
    const wanted = right - left + (rows.length > 1 ? 1 : 0);
    const roomy = Math.min(
      CELL_PX.largest,
      element.clientHeight / 2.2,
      width / Math.max(wanted, FEWEST_COLUMNS),
    );
    const cell = Math.floor(Math.min(Math.max(roomy, CELL_PX.comfortable), width / (end - start)));
    const reach = width / cell / 2;
    // Where there is room, lean towards the rows before those, without losing the nearer ones.
    const keepInView = (point, [from, to]) => Math.max(to - reach, Math.min(point, from + reach));
    const [farLeft, farRight] = extent(rows.slice(-ROWS_FRAMED));
    const leaning =
      wanted > 2 * reach
        ? left + wanted / 2
        : keepInView((farLeft + farRight + 1) / 2, [left, left + wanted]);
    const centre = keepInView(leaning, [start, end]);
    setVars(grid, { cell: `${cell}px`, centre, origin: extent(rows)[0] });
  }

  const sizes = new ResizeObserver(frame);
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());

  return {
    element,

    show(played, current) {
      const isNextRow = played.length === rows.length;
      rows = [...played, current];
      open?.remove();
      for (let line = grid.children.length; line < played.length; line++)
        grid.append(playedRow(played[line], line + 1));
      open = rowElement(current, current.pattern, rows.length, "open");
      [...open.children].forEach((cell, place) => {
        cell.classList.toggle(
          "is-hinted",
          current.pattern[place] !== "_" && !cell.classList.contains("is-free"),
        );
        cell.addEventListener("pointerdown", () => onCell(place));
      });
      grid.append(open);
      frame();
      if (isNextRow && played.length) animate(grid, "is-climbing");
    },

    showEntry({ letters, cursor, passedOver }) {
      [...open.children].forEach((cell, place) => {
        cell.textContent = letters[place];
        cell.classList.toggle("has-cursor", place === cursor);
        cell.classList.toggle("is-retyped", place < passedOver);
      });
    },

    shake: () => animate(open, "is-refused"),
  };
}

import { fillRow, givenLine, openRow, rowElement } from "../../chain/rows.js";
import { animate, h, setChildren, setVars } from "../../dom.js";
import { foot } from "./facts.js";

/** The foot of the class's staircase, as large as its place allows. */
export function createBoard(onCell = () => {}) {
  const grid = h(".staircase");
  const element = h(".class-board", { "aria-hidden": "true" }, grid);
  let open = null;

  return {
    element,

    /** `kindOf(turn)` colours a closed row. With no `current`, the last one is being revealed. */
    show({ rows, current }, kindOf) {
      const { lines, columns, origin } = foot(current ? [...rows, current] : rows);
      open = current && openRow(current, onCell);
      const drawn = lines.map((line) => {
        if (!line.row) return givenLine(line);
        return line.row === current ? open : rowElement(line.row, line.row.answer, kindOf(line.turn));
      });
      const last = drawn.at(-1);
      last.classList.toggle("is-revealed", !current);
      for (const [place, cell] of [...last.children].entries()) setVars(cell, { place });
      if (open) fillRow(open, { letters: [...current.pattern].map((c) => c.replace("_", "")), cursor: -1 });
      setVars(grid, { columns, origin, lines: lines.length });
      setChildren(grid, drawn);
    },

    showEntry: (entry) => open && fillRow(open, entry),
    shake: () => open && animate(open, "is-refused"),
  };
}

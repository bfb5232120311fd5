import { h, setChildren, svg } from "../dom.js";
import { counted } from "../format.js";
import { section } from "../widgets/figures.js";
import { createHeader } from "./seats.js";
import { listenForStrokes } from "./strokes.js";
import { wordForm } from "./word-form.js";
import { turnWithNoWord } from "./wording.js";

const SIZE = 15;

const stroke = ({ start, end }, colour, kind = "found") =>
  svg(`line.is-${kind}`, {
    "data-colour": colour,
    x1: start[1] + 0.5,
    y1: start[0] + 0.5,
    x2: end[1] + 0.5,
    y2: end[0] + 0.5,
  });

function createGrid(rows) {
  const [found, dragged] = [svg("g"), svg("g")];
  const lines = svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" }, found, dragged);
  const letters = h(
    "table",
    { "aria-label": "The grid" },
    h(
      "tbody",
      rows.map((row) =>
        h(
          "tr",
          [...row].map((letter) => h("td", letter)),
        ),
      ),
    ),
  );
  return { element: h(".letter-grid", lines, letters), found, dragged };
}

function drawFinds({ found }, table) {
  const { state } = table.room();
  setChildren(
    found,
    state.found.map((find) => stroke(find, table.seat(find.seat).colour)),
    state.missed.map((line) => stroke(line, null, "missed")),
  );
}

const wordChips = (finds, table) =>
  finds.map(({ word, seat }) => h("li", { "data-colour": table.seat(seat)?.colour }, word));

/** The cells from `start` towards a point, snapped to the nearest of the eight directions. */
function cellsTowards(start, [y, x]) {
  const [down, across] = [y - start[0] - 0.5, x - start[1] - 0.5];
  const angle = Math.round(Math.atan2(down, across) / (Math.PI / 4)) * (Math.PI / 4);
  const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const length = Math.round(Math.hypot(down, across) / Math.hypot(...step)) + 1;
  const cells = Array.from({ length }, (_, n) => [start[0] + n * step[0], start[1] + n * step[1]]);
  return cells.filter((cell) => cell.every((index) => index >= 0 && index < SIZE));
}

/** A word is marked by dragging across it, or by tapping its first letter and then its last. */
function listenForLines(element, onChange, onLine) {
  let [anchor, start] = [null, null];
  const pointOf = (event) => {
    const box = element.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * SIZE, ((event.clientX - box.left) / box.width) * SIZE];
  };
  function rest(cell) {
    anchor = cell;
    onChange(cell ? [cell] : []);
  }
  function finish(cells) {
    rest(null);
    onLine(cells);
  }
  listenForStrokes(element, {
    down(event) {
      start = pointOf(event).map((index) => Math.max(Math.min(Math.floor(index), SIZE - 1), 0));
      onChange([start]);
    },
    move: (event) => onChange(cellsTowards(start, pointOf(event))),
    up(event) {
      // A drag starts where the finger came down, whatever was tapped before it.
      const dragged = cellsTowards(start, pointOf(event));
      if (dragged.length > 2) return finish(dragged);
      if (!anchor) return rest(start);
      const cells = cellsTowards(anchor, pointOf(event));
      const missedBy = Math.hypot(...cells.at(-1).map((index, axis) => index - start[axis]));
      if (cells.length > 2 && missedBy <= 1) finish(cells);
      else rest(cells.length === 1 ? null : start);
    },
    cancel: () => rest(null),
  });
}

export function view(table) {
  const { grid: rows } = table.room().state;
  const [header, grid, words] = [
    createHeader(table, "Word search"),
    createGrid(rows),
    h("ul.word-chips", { "aria-label": "Words" }),
  ];
  const pass = h("button.button", { type: "button", onclick: () => play({ pass: true }) }, "Pass");
  const entry = wordForm({
    label: "Play",
    onWord: (word) => play({ word }),
    extra: pass,
    signal: table.signal,
  });
  const spell = (cells) => cells.map(([y, x]) => rows[y][x]).join("");
  const moveAlong = (cells) => ({ word: spell(cells), start: cells[0] });
  let { turn, to_move: mover } = table.room().state;
  let finds = table.room().state.found.length;

  /** `backwards` is tried if the move is no word: people mark a word from either end. */
  async function play(move, backwards) {
    const { state, you } = table.room();
    try {
      await table.move({ ...move, turn: state.turn });
      entry.input.value = "";
    } catch (error) {
      if (backwards && error.code === "not_a_word") return play(backwards);
      // A double tap, or a move sent again after its reply was lost: the turn has been taken.
      if (error.code === "not_your_turn" && state.to_move === you) return;
      entry.say(error.message, "wrong");
      if (document.activeElement === entry.input) entry.input.select();
    }
  }

  listenForLines(
    grid.element,
    (cells) => {
      const colour = table.seat(table.room().you).colour;
      setChildren(grid.dragged, cells.length > 0 && stroke({ start: cells[0], end: cells.at(-1) }, colour));
      if (cells.length) entry.input.value = spell(cells);
    },
    (cells) => play(moveAlong(cells), moveAlong(cells.toReversed())),
  );

  return {
    fullScreen: true,
    element: h(".table.turns-sideways", header.element, grid.element, entry.element, words),
    shown: entry.focus,
    tick: header.tick,
    update(room) {
      const { state } = room;
      const whose = state.to_move === room.you ? "Your turn" : `${table.seat(state.to_move).name}’s turn`;
      header.show(
        room,
        whose,
        state.players.map((p) => [p.seat, `${p.score}${p.passed ? " · passed" : ""}`]),
        state.to_move,
      );
      drawFinds(grid, table);
      setChildren(words, h("li", `${state.hidden} still hidden`), wordChips(state.found.toReversed(), table));
      const last = state.found.at(-1);
      if (state.found.length > finds)
        entry.say(
          `${last.seat === room.you ? "You" : table.seat(last.seat).name} found ${last.word}, for ${counted(last.word.length, "point")}.`,
          "right",
        );
      else if (state.turn > turn) entry.say(turnWithNoWord(table.seat(mover), room.you), "plain");
      [turn, mover, finds] = [state.turn, state.to_move, state.found.length];
    },
  };
}

export function results(table) {
  const { state } = table.room();
  const grid = createGrid(state.grid);
  drawFinds(grid, table);
  return [
    section("The grid", grid.element, h("ul.word-chips", wordChips(state.found, table))),
    state.missed.length > 0 && section("Never found", h("ul.word-chips", wordChips(state.missed, table))),
  ];
}

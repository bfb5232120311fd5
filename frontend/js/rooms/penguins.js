import { h } from "../dom.js";
import { counted } from "../format.js";
import { section } from "../widgets/figures.js";
import { drawIce, keyOf, SIDEWAYS, showMove } from "./ice.js";
import { createHeader } from "./seats.js";
import { timeOuts } from "./wording.js";

export function view(table) {
  const header = createHeader(table, "Penguins");
  const [board, note, staying, going] = [
    h(".ice-frame"),
    h("p.note", { role: "status", "data-kind": "plain" }),
    h("span"),
    h("span"),
  ];
  const clockNote = h("p.note.time-out", { role: "status" });
  const slider = h("input", { type: "range", min: 1, "aria-label": "Penguins to send", oninput: draw });
  const nudge = (label, face, change) => {
    const onclick = () => {
      slider.value = slider.valueAsNumber + change;
      draw();
    };
    return h("button.button", { "aria-label": label, onclick }, face);
  };
  const confirm = h("button.button.primary", { onclick: slide }, "Slide");
  const chooser = h(
    ".chooser",
    h(".split", staying, going),
    nudge("Send fewer", "−", -1),
    slider,
    nudge("Send more", "+", 1),
    confirm,
  );
  let [step, origin, target] = [null, null, null];

  const state = () => table.room().state;
  const stackAt = (cell) => state().pastures.find(({ x, y }) => keyOf([x, y]) === keyOf(cell)).stack;
  const isSame = (a, b) => a && b && keyOf(a) === keyOf(b);

  async function send(move) {
    try {
      await table.move({ ...move, step });
    } catch (error) {
      if (error.status !== 409) note.textContent = error.message;
    }
  }

  function slide() {
    const [[originX, originY], [targetX, targetY]] = [origin, target];
    send({
      origin_x: originX,
      origin_y: originY,
      target_x: targetX,
      target_y: targetY,
      target_amount: slider.valueAsNumber,
    });
  }

  function chooseStack(cell) {
    [origin, target] = [cell, null];
    slider.max = stackAt(cell).amount - 1;
    slider.value = Math.floor(stackAt(cell).amount / 2);
    draw();
  }

  function chooseTarget(cell) {
    if (isSame(cell, target)) return slide();
    target = cell;
    draw();
  }

  function marks() {
    const found = new Map();
    const mark = (cell, kind, label, onChoose) =>
      found.set(keyOf(cell), { kind, label, onChoose: () => onChoose(cell) });
    for (const cell of state().places) mark(cell, "open", "Start on", ([x, y]) => send({ x, y }));
    for (const split of state().splits) {
      const isChosen = isSame(split.origin, origin);
      mark(split.origin, isChosen ? "chosen" : "movable", "Split", chooseStack);
      if (isChosen)
        mark(split.target, isSame(split.target, target) ? "chosen" : "open", "Slide to", chooseTarget);
    }
    return found;
  }

  /** The board as it would be after the move that is being set up. */
  function preview() {
    if (!target) return state().pastures;
    const { color, amount } = stackAt(origin);
    const amounts = { [keyOf(origin)]: amount - slider.valueAsNumber, [keyOf(target)]: slider.valueAsNumber };
    return state().pastures.map((cell) =>
      keyOf([cell.x, cell.y]) in amounts
        ? { ...cell, stack: { color, amount: amounts[keyOf([cell.x, cell.y])] } }
        : cell,
    );
  }

  function advice() {
    if (state().places.length) return "Choose a marked cell for your 16 penguins.";
    if (state().is_stuck) return "Your penguins cannot move. The others play on.";
    if (!state().splits.length) return "";
    return target
      ? "Choose how many go, then slide."
      : origin
        ? "Choose where they slide to."
        : "Choose a stack to split.";
  }

  function draw() {
    const focused = board.contains(document.activeElement) && document.activeElement.dataset.cell;
    board.replaceChildren(drawIce(preview(), marks(), target ? [origin, target] : state().last_move));
    if (focused) board.querySelector(`[data-cell="${focused}"]`).focus();
    chooser.classList.toggle("is-idle", !target);
    slider.ariaValueText = target && `${slider.value} of ${stackAt(origin).amount}`;
    staying.textContent = target ? `${stackAt(origin).amount - slider.valueAsNumber} stay` : "";
    going.textContent = target ? `${slider.value} go` : "";
    if (note.textContent !== advice()) note.textContent = advice();
  }

  matchMedia(SIDEWAYS).addEventListener("change", draw, { signal: table.signal });

  return {
    fullScreen: true,
    element: h(".table.fills-screen.turns-sideways", header.element, board, clockNote, note, chooser),
    tick: header.tick,
    update(room) {
      const { to_move: toMove, players, splits } = room.state;
      header.show(
        room,
        toMove === room.you ? "Your turn" : `${table.seat(toMove).name}’s turn`,
        players.map(({ seat, score }) => [seat, score]),
        toMove,
      );
      const byTheClock = timeOuts(room.state, (seat) => table.seat(seat).name);
      if (clockNote.textContent !== byTheClock) clockNote.textContent = byTheClock;
      if (room.state.step === step) return;
      // One's own split is already on the board, as its preview.
      const isNews = step !== null && !isSame(target, room.state.last_move.at(-1));
      [step, origin, target] = [room.state.step, null, null];
      if (new Set(splits.map((split) => keyOf(split.origin))).size === 1) chooseStack(splits[0].origin);
      else draw();
      if (isNews) showMove(board, room.state.pastures, room.state.last_move);
    },
  };
}

export function results(table) {
  const { state, standings } = table.room();
  const [first, second] = standings.map(({ seat }) => state.players.find((player) => player.seat === seat));
  const tieBreak =
    first.score === second.score &&
    first.group > second.group &&
    `Level on cells, so the largest connected group decided it: ${counted(first.group, "cell")} to ${second.group}.`;
  const byTheClock = timeOuts(state, (seat) => table.seat(seat).name);
  return section(
    "The ice",
    byTheClock && h("p", byTheClock),
    tieBreak && h("p", tieBreak),
    drawIce(state.pastures),
  );
}

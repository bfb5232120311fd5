import { fillRow, openRow } from "../chain/rows.js";
import { animate, h, setChildren } from "../dom.js";
import { confetti, flyIn } from "./motion.js";
import { matchTiles, shuffled } from "./tiles.js";
import { spokenTiles } from "./wording.js";

const SHUFFLE_MS = 250;

/** The last turn: the riddle's row, and tiles to lay in it. Whatever is typed uses them up too. */
export function createFinale({ announce }, first, prompt, act, signal) {
  const { tiles } = first;
  let order = [...tiles.keys()];
  let used = [];
  let [row, entry, pattern] = [null, null, ""];

  /** After a tap, Enter must answer. Someone who came by Tab keeps their place. */
  const onPress = (run) => (event) => {
    if (event.detail > 0) prompt.focus();
    run();
  };
  const buttons = tiles.map((tile, n) =>
    h(
      "button.slot",
      { type: "button", "data-kind": tile ? "letter" : "blank", onclick: onPress(() => choose(n)) },
      tile,
    ),
  );
  const mixer = h(
    "button.button.shuffle",
    { type: "button", onclick: onPress(shuffle) },
    "Shuffle",
    h("kbd", { "aria-hidden": "true" }, "Space"),
  );
  const grid = h(".staircase", { "aria-hidden": "true", vars: { origin: 0, columns: tiles.length } });
  const loose = h(".loose", buttons);
  const element = h(
    ".finale",
    { vars: { across: Math.ceil(tiles.length / 2) } },
    h(".fitted", grid),
    h(".hand", { role: "group", "aria-label": "Your tiles" }, loose, mixer),
  );

  function choose(n) {
    const cell = used[n];
    if (cell !== null) return takeBack(cell);
    if (!tiles[n]) return prompt.refuse("A blank can be any letter: type the one you need.");
    const { cursor } = entry;
    if (cursor < 0) return prompt.refuse("The row is full. Take a letter back first.");
    // Of two tiles with one letter, it is the chosen one that goes.
    used = used.map((other, tile) => (tile === n ? cursor : other === cursor ? null : other));
    const before = entry;
    act({ tile: tiles[n] });
    if (entry === before) return showEntry(entry);
    flyIn(row.children[cursor], buttons[n].getBoundingClientRect(), SHUFFLE_MS);
    announce(`${tiles[n]} is letter ${cursor + 1}.`);
  }

  function takeBack(cell) {
    if (pattern[cell] !== "_") return prompt.refuse(`Letter ${cell + 1} is given, so it stays.`);
    if (element.closest(".is-sending")) return;
    act({ cell });
    act("delete");
  }

  function shuffle() {
    const boxes = buttons.map((button) => button.getBoundingClientRect());
    order = shuffled(order, tiles);
    loose.append(...order.map((n) => buttons[n]));
    for (const [n, button] of buttons.entries()) flyIn(button, boxes[n], SHUFFLE_MS);
    const left = order.filter((n) => used[n] === null).map((n) => tiles[n]);
    announce(`Shuffled: ${spokenTiles(left) || "no tiles left"}.`);
  }

  function showEntry(latest) {
    entry = latest;
    const { letters } = entry;
    const match = matchTiles(tiles, letters, used);
    used = match.used;
    fillRow(row, entry);
    for (const [cell, box] of [...row.children].entries())
      box.classList.toggle("is-stray", match.strays.includes(cell));
    for (const [n, button] of buttons.entries()) {
      button.ariaPressed = String(used[n] !== null);
      button.ariaLabel = tiles[n] ? `Tile ${tiles[n]}` : "Blank tile";
    }
    const strays = [...new Set(match.strays.map((cell) => letters[cell]))];
    prompt.showEntry(entry, entry.remark || (strays.length > 0 && `No tile left for ${strays.join(", ")}.`));
  }

  const isPhrase = first.riddle.clue.includes("wds.");
  let followsLetter = false;

  function onKey(event) {
    // Whoever types a phrase puts spaces in it, and the tiles must not jump about then.
    const isGap = isPhrase && followsLetter;
    followsLetter = /^\p{L}$/u.test(event.key);
    if (event.key === " " && !isGap && !event.repeat && !event.target.closest("button, dialog")) shuffle();
  }
  document.addEventListener("keydown", onKey, { signal });

  return {
    element,
    slots: buttons,
    showEntry,
    shake: () => animate(row, "is-refused"),

    show(current) {
      pattern = current.pattern;
      row = openRow(current, (cell) => act({ cell }));
      setChildren(grid, row);
    },

    celebrate(answer) {
      fillRow(row, { letters: answer, cursor: -1, passedOver: 0 });
      for (const [place, cell] of [...row.children].entries()) cell.style.setProperty("--place", place);
      row.className = "row is-won";
      grid.append(confetti());
    },
  };
}

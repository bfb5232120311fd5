import { h, setChildren } from "../dom.js";
import { counted, number } from "../format.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { figures, section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { plainLetters } from "../widgets/typing.js";
import { createHeader } from "./seats.js";
import { createTiles, wordButtons } from "./tiles.js";
import { wordForm } from "./word-form.js";

// Less than half a tile, so that a diagonal swipe does not clip the tiles beside it.
const SWIPE_REACH = 0.42;

/** A swipe plays its word when it ends. Taps build one that is played with the button. */
function listenForPaths(tiles, { current, onChange, onSwipe }) {
  let [path, first, isDown] = [[], null, false];
  const extend = (cell) => {
    if (cell === path.at(-2)) path = path.slice(0, -1);
    else if (!path.includes(cell) && tiles.touch(path.at(-1), cell)) path = [...path, cell];
    onChange(path);
  };
  let tapped = [];
  tiles.element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    first = tiles.cellAt(event, 1);
    if (first === null) return;
    tiles.element.setPointerCapture(event.pointerId);
    [tapped, path, isDown] = [current(), [first], true];
    tiles.show([...tapped, first]);
  });
  tiles.element.addEventListener("pointermove", (event) => {
    const cell = isDown ? tiles.cellAt(event, SWIPE_REACH) : null;
    if (cell !== null && cell !== path.at(-1)) extend(cell);
  });
  tiles.element.addEventListener("pointerup", () => {
    if (!isDown) return;
    isDown = false;
    if (path.length > 1) onSwipe(path);
    else if (tapped.includes(first)) onChange(tapped.slice(0, tapped.indexOf(first)));
    else onChange(tapped.length && tiles.touch(tapped.at(-1), first) ? [...tapped, first] : [first]);
  });
}

export function view(table) {
  const [header, tiles, found] = [
    createHeader(table, "Boggle"),
    createTiles(table.room().state),
    h("ul.word-chips", { "aria-label": "Your words" }),
  ];
  const entry = wordForm({ label: "Enter", onWord: play, onInput: typed });
  let path = [];
  let sending = Promise.resolve();

  function show(cells) {
    path = cells;
    tiles.show(path);
    entry.input.value = tiles.spell(path);
  }

  function typed(text) {
    if (/\S\s$/.test(text)) return play(text.trim());
    path = tiles.pathFor(plainLetters(text).join("").toLowerCase()) ?? [];
    tiles.show(path);
  }

  function play(text) {
    show([]);
    // One at a time, so that verdicts come in the order of the words.
    sending = sending.then(async () => {
      try {
        const { word, points, why } = (await table.move({ words: [text] })).result.words[0];
        entry.say(`${word.toUpperCase()}: ${why ?? `+${points}`}`, why ? "wrong" : "right");
        table.app.sound(why ? "wrong" : "right");
      } catch (error) {
        entry.say(error.message, "wrong");
      }
    });
  }

  listenForPaths(tiles, {
    current: () => path,
    onChange: show,
    onSwipe: (cells) => play(tiles.spell(cells)),
  });

  return {
    fullScreen: true,
    element: h(".table", header.element, tiles.element, entry.element, found),
    shown: entry.focus,
    tick: header.tick,
    update(room) {
      const { state } = room;
      const points = state.found.reduce((total, word) => total + word.points, 0);
      header.show(
        room,
        `${counted(points, "point")}${state.scoring === "dynamic" ? " or more" : ""}`,
        state.players.map(({ seat, words }) => [seat, counted(words, "word")]),
      );
      setChildren(
        found,
        state.found.toReversed().map(({ word }) => h("li", word)),
      );
    },
  };
}

export function results(table) {
  const { state, you, standings } = table.room();
  const { words, best_missed: missed, sender } = state.results;
  const tiles = createTiles(state);
  const isOwn = ({ finders }) => finders.includes(you);
  const own = words.filter(isOwn);
  const list = (entries) => wordButtons(entries, tiles, isOwn);
  const others = standings
    .filter(({ seat }) => seat !== you)
    .map(({ seat }) =>
      h(
        "details.versus",
        h("summary", h("bdi", table.seat(seat).name), "’s words"),
        list(words.filter(({ finders }) => finders.includes(seat))),
      ),
    );
  const problem = problemLine();
  return [
    sender &&
      h("p.standing", h("strong", h("bdi", sender.name)), ` scored ${number(sender.score)} on this board.`),
    figures(["Found", own.length], ["Possible", words.length], ["Guesses", state.guesses]),
    h(
      ".actions",
      h(
        "button.button",
        { onclick: guarded(problem, () => sendBoard(table)) },
        "Send this board to a friend",
      ),
    ),
    problem,
    h(
      ".explorer",
      h(".pinned", tiles.element),
      h(
        "",
        h("p.aside", "Choose a word to see its path."),
        own.length > 0 && section("Your words", list(own)),
        missed.length > 0 &&
          section("Best missed", list(missed.map((word) => words.find((entry) => entry.word === word)))),
        others,
        h("details.versus", h("summary", `All ${counted(words.length, "word")}`), list(words)),
      ),
    ),
  ];
}

async function sendBoard({ app, path, signal }) {
  const link = location.origin + (await app.api.post(`${path}/challenge`)).path;
  const [shown, status] = [h("p.share-text", link), h("p.status", { role: "status" })];
  const copy = h("button.button.primary", { onclick: () => copyText(link, shown, status) }, "Copy link");
  openDialog(
    "Challenge a friend",
    [h("p", "They get a minute on this board, and see your score."), shown, h(".actions", copy), status],
    signal,
  );
}

import { h, setChildren } from "../dom.js";
import { counted, number } from "../format.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { figures, section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { plainLetters } from "../widgets/typing.js";
import { boardTakers } from "./board-takers.js";
import { SCORINGS } from "./catalog.js";
import { createOutbox } from "./outbox.js";
import { createHeader } from "./seats.js";
import { listenForStrokes } from "./strokes.js";
import { createTiles, wordButtons } from "./tiles.js";
import { wordForm } from "./word-form.js";

// Less than half a tile, so that a diagonal swipe does not clip the tiles beside it.
const SWIPE_REACH = 0.42;

const SWIPE_STEP_PX = 6;
// From here on no word waits for the reply to another.
const HURRY_MS = 5000;
// The server allows a second more, for the network.
const LAST_CALL_MS = 200;
const SHORTEST_WORD = 3;
const MOST_IN_A_ROW = 3;

const wordsIn = (text) =>
  text
    .split(/\s+/)
    .map((word) => plainLetters(word).join("").toLowerCase() || word)
    .filter(Boolean);

const scoringHelp = (scoring) =>
  h("details.versus.scoring", h("summary", `How ${scoring} scoring works`), h("p.aside", SCORINGS[scoring]));

/** A quick finger is reported only now and then, so fill in the points that it passed over. */
function pointsBetween(from, to) {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const length = Math.ceil(Math.hypot(across, down) / SWIPE_STEP_PX);
  return Array.from({ length }, (_, n) => ({
    clientX: from.clientX + (across * (n + 1)) / length,
    clientY: from.clientY + (down * (n + 1)) / length,
  }));
}

/** A swipe plays its word when it ends. Taps build one that is played with the button. */
function listenForPaths(tiles, { current, onChange, onSwipe }) {
  let [path, tapped, last] = [[], [], null];
  function moveTo(event) {
    for (const point of pointsBetween(last, event)) {
      const cell = tiles.cellAt(point, SWIPE_REACH);
      if (cell === null || cell === path.at(-1)) continue;
      if (cell === path.at(-2)) path = path.slice(0, -1);
      else if (!path.includes(cell) && tiles.touch(path.at(-1), cell)) path = [...path, cell];
      tapped = [];
      onChange(path);
    }
    last = event;
  }
  listenForStrokes(tiles.element, {
    down(event) {
      const first = tiles.cellAt(event, 1);
      if (first === null) return false;
      [tapped, path, last] = [current(), [first], event];
      tiles.show([...tapped, first]);
    },
    move: moveTo,
    up(event) {
      moveTo(event);
      const [first] = path;
      if (path.length > 1) onSwipe(path);
      else if (tapped.includes(first)) onChange(tapped.slice(0, tapped.indexOf(first)));
      else onChange(tapped.length && tiles.touch(tapped.at(-1), first) ? [...tapped, first] : [first]);
    },
    cancel: () => onChange([]),
  });
}

export function view(table) {
  const [header, tiles, found] = [
    createHeader(table, "Boggle"),
    createTiles(table.room().state),
    h("ul.word-chips", { "aria-label": "Your words" }),
  ];
  const entry = wordForm({ label: "Enter", onWord: play, onInput: typed, signal: table.signal });
  let path = [];
  let sending = Promise.resolve();
  let msLeft = Infinity;
  const outbox = createOutbox(table.room());
  const unsent = [...outbox.words()];
  const judged = new Set(table.room().state.found.map(({ word }) => word));
  const boxed = () => wordsIn(entry.input.value).filter((word) => word.length >= SHORTEST_WORD);
  table.signal.addEventListener("abort", () => table.room().status === "playing" || outbox.add(boxed()));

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
    outbox.add(wordsIn(text));
    unsent.push(...wordsIn(text));
    sending = msLeft > HURRY_MS ? sending.then(send) : send();
  }

  function tick(room, sinceMs) {
    header.tick(room, sinceMs);
    const before = msLeft;
    msLeft = room.state.remaining_ms - sinceMs;
    if (before > LAST_CALL_MS && msLeft <= LAST_CALL_MS && boxed().length) play(entry.input.value);
    if (msLeft <= HURRY_MS) send();
  }

  /** A word that went again because its reply was lost is no repeat of the player's. */
  function asFirstJudged(verdict) {
    const isResent = verdict.verdict === "repeated" && !judged.has(verdict.word);
    judged.add(verdict.word);
    return (isResent && table.room().state.found.find(({ word }) => word === verdict.word)) || verdict;
  }

  /** Words that waited go together: on a slow line, a queue of them would outlast the round. */
  async function send() {
    if (!unsent.length) return;
    const words = unsent.splice(0);
    try {
      const { result } = await table.move({ words });
      outbox.settle(words);
      const verdicts = result.words.map(asFirstJudged);
      const said = verdicts.map(({ word, points, why }) => `${word.toUpperCase()}: ${why ?? `+${points}`}`);
      const kind = verdicts.at(-1).why ? "wrong" : "right";
      entry.say(said.slice(-2).join(" · "), kind);
      table.app.sound(kind);
    } catch (error) {
      entry.say(`${words.join(", ").toUpperCase()} did not count. ${error.message}`, "wrong");
    }
  }

  listenForPaths(tiles, {
    current: () => path,
    onChange: show,
    onSwipe: (cells) => play(tiles.spell(cells)),
  });

  const { players, scoring } = table.room().state;
  const isCrowded = players.length > MOST_IN_A_ROW;
  const tally = (words) =>
    isCrowded ? [String(words), h("span.unseen", words === 1 ? " word" : " words")] : counted(words, "word");
  return {
    fullScreen: true,
    element: h(
      isCrowded ? ".table.boggle.is-crowded" : ".table.boggle",
      header.element,
      tiles.element,
      entry.element,
      found,
      scoringHelp(scoring),
    ),
    shown() {
      entry.focus();
      sending = send();
    },
    tick,
    update(room) {
      const { state } = room;
      const points = state.found.reduce((total, word) => total + word.points, 0);
      const mayGrow = scoring === "dynamic" && players.length > 1;
      header.show(
        room,
        `${counted(points, "point")}${mayGrow ? " or more" : ""}`,
        state.players.map(({ seat, words }) => [seat, tally(words)]),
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
  const [problem, takers] = [problemLine(), h("", { hidden: true })];
  const score = standings.find(({ seat }) => seat === you).score;
  function showTakers({ id }) {
    if (!takers.hidden) return;
    takers.hidden = false;
    takers.append(boardTakers(table.app.api, { id, score }, table.signal));
  }
  table.app.api
    .get("/room-challenges")
    .then(({ boards }) => boards.filter((board) => board.round === table.room().round).map(showTakers))
    .catch(() => {}); // The Rooms page lists them too.
  return [
    uncounted(table.room()),
    sender && against(sender, score),
    figures(["Found", own.length], ["Possible", words.length], ["Guesses", state.guesses]),
    h(
      ".actions",
      h(
        "button.button",
        { onclick: guarded(problem, () => sendBoard(table).then(showTakers)) },
        "Send this board to a friend",
      ),
    ),
    problem,
    takers,
    scoringHelp(state.scoring),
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

/** A word whose verdict was lost on its way back may have counted all the same. */
function uncounted(room) {
  const found = room.state.found.map(({ word }) => word);
  const words = createOutbox(room)
    .words()
    .filter((word) => !found.includes(word));
  return (
    words.length > 0 &&
    h(
      "p.uncounted",
      "Still on the way when time ran out, and not counted: ",
      h("strong", words.join(", ").toUpperCase()),
    )
  );
}

function against({ name, score }, own) {
  const outcome = own > score ? "You beat" : own === score ? "You tied with" : "You lost to";
  return h("p.standing", `${outcome} `, h("strong", h("bdi", name)), `, who scored ${number(score)}.`);
}

async function sendBoard({ app, path, signal }) {
  const sent = await app.api.post(`${path}/challenge`);
  const link = location.origin + sent.path;
  const [shown, status] = [h("p.share-text", link), h("p.status", { role: "status" })];
  const copy = h("button.button.primary", { onclick: () => copyText(link, shown, status) }, "Copy link");
  const terms = "They get one attempt at this board. You will see their result here, and under Rooms.";
  openDialog("Challenge a friend", [h("p", terms), shown, h(".actions", copy), status], signal);
  return sent;
}

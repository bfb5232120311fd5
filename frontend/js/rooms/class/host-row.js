import { answerSize, spokenRow } from "../../chain/speech.js";
import { h, setChildren, setVars } from "../../dom.js";
import { counted, number } from "../../format.js";
import { icon } from "../../widgets/icons.js";
import { createBoard } from "./board.js";
import { createClock } from "./clock.js";
import { attendance, isRowOpen } from "./facts.js";
import { askWhich, createDesk, ONWARD_KEYS, PAUSE_KEYS, SETTLING_MS, shortAddress } from "./host-desk.js";

const NAMED_STRAGGLERS = 3;
// A clue of up to this many letters is shown at full size.
const SHORT_CLUE = 70;
const TALLIES = [
  ["right", "right"],
  ["wrong", "wrong"],
  ["unanswered", "no answer"],
];

function tally(row) {
  const wrong = row.commonest_wrong;
  const shown = TALLIES.filter(([kind]) => row[kind] > 0 || kind === "right");
  return h(
    ".class-tally",
    h(
      ".class-split",
      { "aria-hidden": "true" },
      shown.map(([kind]) => h(`i.is-${kind}`, { vars: { share: row[kind] } })),
    ),
    h(
      "p.class-sums",
      shown.map(([kind, label]) => h(`span.is-${kind}`, icon(kind), h("strong", row[kind]), ` ${label} `)),
    ),
    wrong && h("p.class-slip", `${counted(wrong.times, "pupil")} said `, h("strong", wrong.guess)),
  );
}

function topFive(table, top) {
  const line = ({ seat, place, score, points, streak }, order) =>
    h(
      "li",
      { vars: { order } },
      h("span.place", place),
      h("bdi", table.seat(seat).name),
      h("small", streak > 2 ? `${streak} in a row` : points > 0 && `+${number(points)}`),
      h("strong", number(score)),
    );
  return top.length > 0 && h("ol.class-top", { "aria-label": "The top five" }, top.map(line));
}

/** The projector, from the first row to the last reveal. */
export function hostRowView(table) {
  const { app } = table;
  const [desk, board, clock] = [createDesk(table), createBoard(), createClock(table)];
  const [progress, join, clue] = [h("h1"), h("p.class-address"), h("p.class-clue", { dir: "auto" })];
  const [answered, of, stragglers] = [h("strong"), h("span"), h("p.class-stragglers")];
  const running = h(".class-running", clock.seconds, h("p.class-answered", answered, of), stragglers);
  const [reveal, spelling, nextLabel] = [h(".class-reveal"), h("p.class-spelling"), h("span")];
  let shownStep, shownAt, shownReveal;

  function moveOn() {
    if (performance.now() - shownAt < SETTLING_MS) return;
    const { state } = table.room();
    if (state.phase === "paused") return togglePause();
    return table.post("next", { seen: { turn: state.turn, open: isRowOpen(state) } });
  }
  const togglePause = () => table.post("pause", { paused: table.room().state.phase !== "paused" });
  const askToEnd = () =>
    askWhich(table, "End the game here?", "Every answer so far counts.", [
      "Go to the podium",
      () => table.post("end"),
    ]);

  const pause = desk.button("", "Pause", togglePause, PAUSE_KEYS);
  const element = h(
    ".class-screen.class-row",
    h("header", progress, join, clock.gauge),
    clue,
    h(".class-word", spelling, board.element),
    h(".class-side", running, reveal),
    desk.bar(
      desk.button("", "End", askToEnd),
      desk.pupils(),
      desk.toggle("Lock", "locked"),
      desk.fullScreen(),
      pause,
      desk.button("primary", [nextLabel, h("kbd", "Space")], moveOn, ONWARD_KEYS),
    ),
  );

  function drawStep(state) {
    const row = state.current ?? state.rows[state.turn];
    setChildren(
      progress,
      `Word ${state.turn + 1} of ${state.total}`,
      state.current && h("span", ` · ${answerSize(row)}`),
    );
    // The cells have no accents or spaces.
    spelling.textContent = state.current ? "" : (row.spelling ?? "");
    board.show(state, (turn) => (turn === state.turn ? "right" : "played"));
    app.announce(state.current ? spokenRow(row) : `The answer is ${row.answer}. ${row.right} right.`);
    if (!state.current) app.sound("right");
    shownAt = performance.now();
  }

  function drawClue({ phase, current, rows, turn }) {
    const text = phase === "paused" ? "Paused" : (current ?? rows[turn]).clue;
    if (clue.textContent !== text) clue.textContent = text;
    setVars(clue, { scale: Math.min(Math.sqrt(SHORT_CLUE / text.length), 1).toFixed(2) });
  }

  function drawAttendance(room) {
    const counts = attendance(room);
    const names = counts.waitingFor.map((seat, place) => [place > 0 && ", ", h("bdi", seat.name)]);
    answered.textContent = counts.answered;
    of.textContent = ` of ${counts.of} answered`;
    const isNearlyAll = counts.answered > 0 && names.length > 0 && names.length <= NAMED_STRAGGLERS;
    setChildren(stragglers, isNearlyAll && ["Waiting for ", names]);
  }

  function drawReveal({ rows, turn, top }) {
    const shown = JSON.stringify([turn, top.map(({ seat }) => table.seat(seat).name)]);
    if (shown !== shownReveal) setChildren(reveal, tally(rows[turn]), topFive(table, top));
    shownReveal = shown;
  }

  function update(room) {
    const { state } = room;
    const isOpen = isRowOpen(state);
    if (shownStep !== `${state.turn} ${isOpen}`) drawStep(state);
    shownStep = `${state.turn} ${isOpen}`;
    drawClue(state);
    if (isOpen) drawAttendance(room);
    else drawReveal(state);
    [running.hidden, reveal.hidden, pause.hidden] = [!isOpen, isOpen, !isOpen];
    pause.setAttribute("aria-pressed", state.phase === "paused");
    element.classList.toggle("is-paused", state.phase === "paused");
    const onward = state.status === "over" ? "Podium" : "Next word";
    nextLabel.textContent = { open: "Show the answer", paused: "Go on" }[state.phase] ?? onward;
    setChildren(join, room.locked ? "Locked" : ["Join at ", shortAddress(room)]);
    desk.update(room);
  }

  return { element, fullScreen: true, update, tick: clock.tick };
}

import { h, setChildren } from "../../dom.js";
import { counted, number, ordinal, percent } from "../../format.js";
import { BUILT_IN } from "../pack-choice.js";
import { mostMissed, pupilsOf } from "./facts.js";
import { askToClose, createDesk, ONWARD_KEYS, SETTLING_MS } from "./host-desk.js";

const [STEPS, WORDS_SHOWN] = [3, 5];

function podium(table, top) {
  if (top.length === 0) return h("p.class-clue", "No one scored this time.");
  const step = ({ seat, place, score }, order) =>
    h(
      place === 1 ? "li.is-first" : "li",
      { "data-order": order, vars: { place: Math.min(place, STEPS) } },
      h("bdi", table.seat(seat).name),
      h(".class-step", h("strong", ordinal(place)), number(score)),
    );
  const other = ({ seat, place, score }) =>
    h("span", `${ordinal(place)} `, h("bdi", table.seat(seat).name), ` ${number(score)}`);
  return h(
    ".class-winners",
    h("ol.class-podium", top.slice(0, STEPS).map(step)),
    h("p.class-runners-up", top.slice(STEPS).map(other)),
  );
}

function missedWords(rows) {
  const missed = mostMissed(rows).slice(0, WORDS_SHOWN);
  if (missed.length === 0) return h("p.class-clue", "No one missed a word.");
  const item = ({ answer, spelling, clue, missed, of, commonest_wrong: wrong }) =>
    h(
      "li",
      h("strong", spelling ?? answer),
      h("span", { dir: "auto" }, clue),
      h(
        "span",
        h("b", `${missed} of ${of} missed it`),
        wrong && h("small", `${wrong.times} said ${wrong.guess}`),
      ),
    );
  return h("ol.class-missed", missed.map(item));
}

/** The podium, and then the words to go over. */
export function podiumView(table) {
  const room = table.room();
  const { rows } = room.state;
  const desk = createDesk(table);
  const [heading, summary] = [h("h1"), h("p.class-facts")];
  const [body, onwardLabel] = [h(".class-finale"), h("span")];
  const sum = (kind) => rows.reduce((total, row) => total + row[kind], 0);
  const asked = sum("right") + sum("wrong") + sum("unanswered");
  const facts = [counted(rows.length, "word"), asked > 0 && `${percent(sum("right"), asked)} right`];
  let [showsWords, turnedAt] = [false, performance.now()];
  let shownPage;

  function turnPage() {
    if (performance.now() - turnedAt < SETTLING_MS) return;
    [showsWords, turnedAt] = [!showsWords, performance.now()];
    draw(table.room());
  }

  /** Only when something changes, or the names would rise again whenever a phone fell asleep. */
  function draw(latest) {
    const { top, size } = latest.state;
    const pupils = counted(size || pupilsOf(latest).length, "pupil");
    summary.textContent = [pupils, ...facts].filter(Boolean).join(" · ");
    const page = JSON.stringify(showsWords || top.map(({ seat }) => table.seat(seat).name));
    if (page === shownPage) return;
    shownPage = page;
    setChildren(heading, showsWords ? "The words most missed" : h("bdi", room.pack_name ?? BUILT_IN));
    setChildren(body, showsWords ? missedWords(rows) : podium(table, top));
    onwardLabel.textContent = showsWords ? "Podium" : "Words most missed";
  }

  table.app.sound("won");
  return {
    element: h(
      ".class-screen.class-end",
      h("header", heading, summary),
      body,
      desk.bar(
        desk.button("", "Close", () => askToClose(table)),
        desk.pupils(),
        desk.button("", "Play again", () => table.post("rematch")),
        rows.length > 0 && [
          h("a.button", { href: `/class/${room.id}-${room.round}` }, "Every pupil’s results"),
          desk.button("primary", [onwardLabel, h("kbd", "Space")], turnPage, ONWARD_KEYS),
        ],
      ),
    ),
    fullScreen: true,
    update(latest) {
      draw(latest);
      desk.update(latest);
    },
  };
}

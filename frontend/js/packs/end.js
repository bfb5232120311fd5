import { drawBack } from "../chain/drawing-back.js";
import { bestStreak, rowItem, rowParts } from "../chain/recap.js";
import { reportButton } from "../chain/report.js";
import { allRows } from "../chain/rows.js";
import { startButton } from "../chain/start.js";
import { wholeStaircase } from "../chain/whole-staircase.js";
import { h } from "../dom.js";
import { counted, duration, gameName, number, signed } from "../format.js";
import { figures, section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";
import { moment } from "./due.js";
import { scrollToFirstRow } from "./first-row.js";
import { knowledge } from "./knowledge.js";
import { headline, isFirstGo, missedRows } from "./outcome.js";
import { attemptOf, nextPupil } from "./shared-device.js";
import { shareButton } from "./sharing.js";

const nullIfGone = (error) => (error.status === 404 ? null : Promise.reject(error));

/** A finished game of a pack's words: one's own, or homework. The pack or homework may be gone. */
export async function endScreen(app, game, signal) {
  const [cover, homework] = await Promise.all([
    game.pack_id && app.api.get(`/packs/${game.pack_id}/cover`).catch(nullIfGone),
    game.assignment && loadHomework(app.api, game.assignment),
  ]);
  const rows = allRows(game);
  const title = game.assignment && !homework ? "Homework withdrawn" : headline(game, cover?.clues);
  const learnt = cover || (homework && { clues: homework.words, ...homework.knowledge });
  const right = game.rows.filter((row) => row.correct).length;
  const staircase = wholeStaircase(rows, (turn) => rowParts(rows[turn]));
  const item = (row, turn) =>
    rowItem(row, undefined, cover?.listed && reportButton(app, game, turn, row, signal));
  const element = h(
    ".page.recap.pack-end",
    h(
      ".summary",
      h(
        ".result",
        h("p.kicker", gameName(game)),
        h("h1", title),
        h("p.final", h("strong", right), ` of ${game.turn} right`),
        game.assignment && receipt(game, homework),
      ),
      h(".actions", nextSteps(app, game, cover, homework, signal)),
      h(".record", totals(game), learnt && knowledge(learnt), wordsToLearn(game)),
      staircase,
    ),
    section("Every row", h("ol.rows", rows.map(item))),
  );
  function shown() {
    const steps = staircase.querySelector(".steps");
    scrollToFirstRow(steps);
    // A phone draws no scroll bar.
    if (steps.scrollWidth > steps.clientWidth) steps.before(h("p.aside", "Scroll sideways to see it all."));
    // On a phone the staircase is far below what matters here.
    if (staircase.offsetTop < innerHeight / 2) drawBack(staircase);
  }
  return { title, element, shown };
}

const loadHomework = (api, { id, name }) =>
  api.get(`/assignments/${id}?${new URLSearchParams({ name })}`).catch(nullIfGone);

function receipt(game, homework) {
  const { id, assignment, turn, total } = game;
  const name = h("strong", h("bdi", assignment.name));
  if (!homework)
    return h("p.receipt", "Whoever set this has deleted it, so they will not see these answers.");
  if (!isFirstGo(game)) {
    const first = attemptOf(assignment.name, homework.attempts);
    const why =
      first?.listed === false ? "removed your first one from the results" : "sees only your first one";
    return h("p.receipt", `This go does not count. Your teacher ${why}.`);
  }
  if (!game.listed)
    return h(
      "p.receipt",
      "Your teacher removed ",
      name,
      " from the results, and does not see these answers.",
    );
  const { late, finished_at: finishedAt } = homework.attempts.find((attempt) => attempt.game === id) ?? {};
  const when = finishedAt && ` Handed in on ${moment(finishedAt)}${late ? ", after it was due" : ""}.`;
  return turn < total
    ? h("p.receipt", "It was ended early. Your teacher sees it as part-way, under the name ", name, ".")
    : h("p.receipt.is-in", "Your teacher can see your answers, under the name ", name, ".", when);
}

function nextSteps(app, game, cover, homework, signal) {
  const problem = problemLine();
  const missed = missedRows(game).length;
  const start = (isFirst, label, options) =>
    startButton(app, isFirst ? "button.primary" : "button", label, options, problem);
  const mode = game.remaining_ms === null ? "practice" : "classic";
  const again = cover?.clues > game.total ? "Play more of the pack" : "Play again";
  return [
    missed > 0 &&
      start(true, `Try the ${counted(missed, "missed word")}`, { mode: "practice", missed_in: game.id }),
    game.assignment
      ? homework && [
          h("a.button", { href: `/h/${homework.id}` }, "Back to the homework"),
          h("button.button", { onclick: () => nextPupil(app, homework.id) }, "Next pupil"),
        ]
      : cover && [
          start(!missed, again, { mode, pack: cover.id, bridges: "given" }),
          shareButton("Share the pack", cover, signal),
        ],
    !cover && !homework && h("a.button", { href: "/" }, "Back to the start"),
    problem,
  ];
}

function totals(game) {
  const { rows, score, remaining_ms: remaining, elapsed_ms: elapsed, finishing_points: finishing } = game;
  const hinted = rows.filter((row) => row.hints > 0).length;
  return figures(
    ["Points", number(score)],
    ["Best streak", bestStreak(rows)],
    hinted > 0 && ["With hints", hinted],
    remaining === 0 && ["Answered", `${game.turn}/${game.total}`],
    remaining > 0 && ["Time", duration(elapsed)],
    finishing > 0 && ["Time bonus", signed(finishing)],
  );
}

function wordsToLearn(game) {
  const item = ({ answer, spelling, clue, guess, correct }) => {
    const why = correct
      ? "With a hint"
      : guess
        ? `You said ${guess}`
        : guess === null
          ? "Passed"
          : "Out of time";
    return h(
      "li",
      h(".words", h("strong", spelling ?? answer), h("span", { dir: "auto" }, clue), h("small", why)),
    );
  };
  const missed = missedRows(game);
  return missed.length > 0 && section("Words to go over", h("ol.rows", missed.map(item)));
}

import { headToHead } from "../chain/comparison.js";
import { reportButton } from "../chain/report.js";
import { rowElement, verdictMark, verdictOf } from "../chain/rows.js";
import { openShare } from "../chain/share.js";
import { startButton } from "../chain/start.js";
import { wholeStaircase } from "../chain/whole-staircase.js";
import { h, setVars } from "../dom.js";
import { counted, day, duration, percent } from "../format.js";
import { leaguesPanel } from "../leagues/panel.js";
import { section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { clockTime, medalBadge, medalName } from "./medals.js";
import { SHARING } from "./share.js";
import { dayResults, streakAndRank } from "./standing.js";
import { cost, penalties, TURN_CAP_MS } from "./timing.js";
import { BY_TIME } from "./versus.js";
import { againstPar, summitName } from "./wording.js";

let justEnded = null;

/** Its medal is then awarded with a flourish, once. */
export function markJustEnded(game) {
  justEnded = game.id;
}

/** A finished Summit. */
export function endScreen(app, game, signal) {
  const isFresh = justEnded === game.id;
  justEnded = null;
  const problem = problemLine();
  const share = guarded(problem, () => openShare(app, game, signal, SHARING));
  const clues = game.rows.map((row, turn) =>
    h("li", turnParts(game, turn), !row.free && reportButton(app, game, turn, row, signal)),
  );
  const element = h(
    `.page.recap.summit-end${isFresh ? ".is-fresh" : ""}`,
    h(
      ".summary",
      result(game),
      picture(game),
      h(
        ".actions",
        h("button.button.primary", { onclick: share }, "Share"),
        h("a.button", { href: "/summit" }, "Past Summits"),
        startButton(app, "button", "Replay", { mode: "summit", date: game.date }, problem),
        problem,
      ),
      h(".record", streakAndRank(app, game, problem, signal)),
    ),
    headToHead(app, game, signal, BY_TIME),
    dayResults(app, game, signal),
    leaguesPanel(app, game, signal),
    section("Every clue", h("ol.rows", clues), sums(game)),
  );
  const shown = () => isFresh && app.announce(`${game.rows.at(-1).answer}. ${remark(game)}`);
  return { title: `${summitName(game)} · ${headline(game)}`, element, shown };
}

const headline = (game) => (game.ended_early ? "Ended early" : medalName(game.medal));

function remark(game) {
  if (game.ended_early) return "Every turn that was left is given up.";
  return game.medal ? `${againstPar(game)}.` : "The riddle got away.";
}

function result(game) {
  return h(
    ".result",
    h("p.kicker", `${summitName(game)} · ${day(game.date)}`),
    h(".award", h("span", { "aria-hidden": "true" }, medalBadge(game.medal)), h("h1", headline(game))),
    h("p.final", h("strong", clockTime(game.total_ms))),
    h("p.par", h("strong", remark(game)), ` Par is ${clockTime(game.par_ms)}.`),
  );
}

/** The riddle, answered, above the staircase with its rings. */
function picture(game) {
  const riddle = game.rows.at(-1);
  const whole = wholeStaircase(game.rows.slice(0, -1), (turn) => turnParts(game, turn));
  for (const [place, ring] of [...whole.querySelectorAll(".is-ringed")].entries()) setVars(ring, { place });
  const answer = rowElement(riddle, riddle.answer, game.medal ? "won" : verdictOf(riddle));
  const grid = h(
    ".staircase",
    { role: "img", "aria-label": riddle.answer, vars: { origin: 0, columns: riddle.answer.length } },
    answer,
  );
  whole.prepend(h(".solution", h("p", { dir: "auto" }, game.riddle.clue), grid));
  return whole;
}

function turnParts(game, turn) {
  const row = game.rows[turn];
  const { plays, solved } = game.solved[turn] ?? {};
  const facts = [
    row.finale && "The riddle",
    row.time_ms >= TURN_CAP_MS && `Counted as ${TURN_CAP_MS / 1000} s, the most for a turn`,
    row.misses.length > 0 && `You tried ${row.misses.join(", ")}`,
    row.correct && row.guess !== row.answer && `You said ${row.guess}, also right`,
    row.hints > 0 && `${counted(row.hints, "letter")} shown`,
    row.guess === null && "Given up",
    // One of the plays is the player's own.
    plays > 1 && `${percent(solved, plays)} solved it (${counted(plays, "play")})`,
  ];
  const words = h(
    ".words",
    h("strong", row.answer),
    h(
      "span",
      { dir: "auto" },
      row.free ? "The host withdrew this clue, so it is free for everyone." : row.clue,
    ),
    !row.free && h("small", facts.filter(Boolean).join(" · ")),
  );
  const penalty = row.penalty_ms > 0 && h("small.penalty", cost(row.penalty_ms));
  return [verdictMark(row), words, h("span.points", duration(row.time_ms), penalty)];
}

function sums(game) {
  const line = (caption, ms) => h("", h("dt", caption), h("dd.points", clockTime(ms)));
  const added = penalties(game);
  return h(
    "dl.sums",
    added > 0 && [line("Time taken", game.total_ms - added), line("Penalties", added)],
    line("Total", game.total_ms),
  );
}

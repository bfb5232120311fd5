import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { counted, duration, gameName, number, percent, signed } from "../format.js";
import { MODES } from "../modes.js";
import { figures, section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { clockChart } from "./clock-chart.js";
import { headToHead } from "./comparison.js";
import { drawBack } from "./drawing-back.js";
import { reportButton } from "./report.js";
import { allRows, ROWS, verdictMark } from "./rows.js";
import { openShare } from "./share.js";
import { startButton } from "./start.js";
import { wholeStaircase } from "./whole-staircase.js";

/** A finished game. */
export async function recapScreen(app, game, signal) {
  const [me, board] = await Promise.all([app.session.me(), boardOf(app, game)]);
  const rows = allRows(game);
  const isTimed = game.remaining_ms !== null;
  const problem = problemLine();
  const share = guarded(problem, () => openShare(app, game, signal));
  const staircase = wholeStaircase(rows, (turn) => rowParts(rows[turn], game.solved[turn]), isBest(game, me));
  const element = h(
    ".page.recap",
    h(
      ".summary",
      h(
        ".result",
        h("p.kicker", gameName(game)),
        h("h1", headline(game)),
        h("p.final", h("strong", number(game.score)), " points"),
      ),
      staircase,
      h(
        ".actions",
        again(app, game, problem),
        game.rows.length > 0 && h("button.button", { onclick: share }, "Share and challenge"),
        problem,
      ),
      h(".record", totals(game), standing(game, me, board)),
    ),
    headToHead(app, game, signal),
    isTimed && game.rows.length > 0 && section("Your clock", clockChart(game)),
    section(
      "Every row",
      h(
        "ol.rows",
        rows.map((row, turn) => rowItem(row, game.solved[turn], reportButton(app, game, turn, row, signal))),
      ),
      sums(game),
    ),
  );
  return { title: headline(game), element, shown: () => drawBack(staircase) };
}

function headline(game) {
  if (game.rivals.some((rival) => rival.sender && game.score > rival.score)) return "You win";
  if (game.turn === ROWS) return "The whole chain!";
  if (game.remaining_ms === 0) return "Time’s up";
  return game.unanswered && game.remaining_ms !== null ? "Game over" : "All done";
}

const isBest = (game, me) => game.rankable && game.score > 0 && game.score === me?.user.bests[game.mode];

export function bestStreak(rows) {
  const runs = rows.map((row) => (row.correct ? "1" : " ")).join("");
  return Math.max(...runs.split(" ").map((run) => run.length));
}

function totals({ rows, finishing_points: finishing }) {
  const right = rows.filter((row) => row.correct);
  return figures(
    ["Right", `${right.length}/${rows.length}`],
    ["Best streak", bestStreak(rows)],
    right.length > 0 && ["Fastest", duration(Math.min(...right.map((row) => row.time_ms)))],
    finishing > 0 && ["Time bonus", signed(finishing)],
  );
}

export function boardOf({ api }, { rankable, mode, date }) {
  const query = { mode, date, tz: timeZone(), limit: 1 };
  return rankable && MODES[mode].hasBoards && api.get("/leaderboards", query);
}

function standing(game, me, board) {
  if (!game.rankable) return h("p.standing", "This game is not ranked.");
  if (me?.user.guest) {
    const link = h("a", { href: `/account?then=/game/${game.id}` }, "Sign up");
    return h("p.standing", link, " to keep your games on any device and join the leaderboards.");
  }
  if (!board?.you) return null;
  const link = h("a", { href: `/boards?mode=${game.mode}&date=${game.date}` }, "the day’s board");
  const whose = board.you.score === game.score ? "You are" : `With ${number(board.you.score)}, you are`;
  return h(
    "p.standing",
    `${whose} number ${number(board.you.rank)} of ${number(board.players)} on `,
    link,
    ".",
  );
}

function again(app, game, problem) {
  const { label, href, options } = MODES[game.mode].again(game);
  return href
    ? h("a.button.primary", { href }, label)
    : startButton(app, "button.primary", label, options, problem);
}

function sums({ score, finishing_points: finishing }) {
  const line = (caption, points) => h("", h("dt", caption), h("dd.points", points));
  return h("dl.sums", finishing > 0 && line("Time bonus", signed(finishing)), line("Total", number(score)));
}

export function rowParts(row, { plays, solved } = {}) {
  const isCutOff = row.correct === undefined;
  const facts = [
    row.guess && row.guess !== row.answer && `You said ${row.guess}${row.correct ? ", also right" : ""}`,
    isCutOff ? `Not answered after ${duration(row.time_ms)}` : duration(row.time_ms),
    row.change > row.points && `${signed(row.points)}, but a score stops at 0`,
    row.hints > 0 && counted(row.hints, "hint"),
    // One of the plays is the player's own.
    plays > 1 && `${percent(solved, plays)} solved it (${counted(plays, "play")})`,
  ];
  const words = h(
    ".words",
    h("strong", row.spelling ?? row.answer),
    h("span", { dir: "auto" }, row.clue),
    h("small", facts.filter(Boolean).join(" · ")),
    credit(row.source),
  );
  return [verdictMark(row), words, h("span.points", signed(row.change))];
}

/** The puzzle that an imported clue came from. Each part may be empty, or in any script. */
function credit(source) {
  const { number: place, title, author, date } = source ?? {};
  const parts = [place, title, author, date].filter(Boolean).map((part) => h("bdi", part));
  return (
    parts.length > 0 &&
    h(
      "small.source",
      parts.map((part, n) => [n ? " · " : "From ", part]),
    )
  );
}

/** One of `allRows`, for a list. */
export const rowItem = (row, solved, report = null) => h("li", rowParts(row, solved), report);

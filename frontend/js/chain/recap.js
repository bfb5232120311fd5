import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { counted, duration, gameName, number, percent, signed } from "../format.js";
import { MODES } from "../modes.js";
import { figures, section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { clockChart } from "./clock-chart.js";
import { headToHead } from "./comparison.js";
import { reportButton } from "./report.js";
import { allRows, ROWS, verdictMark, wholeStaircase } from "./rows.js";
import { openShare } from "./share.js";
import { startButton } from "./start.js";

/** A finished game. */
export async function recapScreen(app, game, signal) {
  const boardQuery = { mode: game.mode, date: game.date, tz: timeZone(), limit: 1 };
  const [me, board] = await Promise.all([
    app.session.me(),
    game.rankable && app.api.get("/leaderboards", boardQuery),
  ]);
  const rows = allRows(game);
  const isTimed = game.remaining_ms !== null;
  const problem = problemLine();
  const share = guarded(problem, () => openShare(app, game, signal));
  const element = h(
    ".page.recap",
    h("p.kicker", gameName(game)),
    h("h1", headline(game)),
    h(
      "p.final",
      h("strong", number(game.score)),
      " points",
      isBest(game, me) && h("span.badge", "Your best"),
    ),
    totals(game),
    standing(game, me, board),
    h(
      ".actions",
      again(app, game, problem),
      game.rows.length > 0 && h("button.button", { onclick: share }, "Share and challenge"),
    ),
    problem,
    headToHead(app, game, signal),
    isTimed && game.rows.length > 0 && section("Your clock", clockChart(game)),
    section(
      "Every row",
      h(
        "ol.rows",
        rows.map((row, turn) => rowItem(row, game.solved[turn], reportButton(app, game, turn, row, signal))),
      ),
    ),
    rows.length > 1 &&
      section("Your staircase", wholeStaircase(rows, `A staircase of ${counted(rows.length, "row")}`)),
  );
  return { title: headline(game), element };
}

function headline(game) {
  if (game.turn === ROWS) return "The whole chain!";
  if (game.remaining_ms === 0) return "Time’s up";
  return game.unanswered ? "Game over" : "All done";
}

const isBest = (game, me) => game.rankable && game.score > 0 && game.score === me?.user.bests[game.mode];

function totals({ rows, finishing_points: finishing }) {
  const right = rows.filter((row) => row.correct);
  const runs = rows.map((row) => (row.correct ? "1" : " ")).join("");
  return figures(
    ["Right", `${right.length}/${rows.length}`],
    ["Best streak", Math.max(...runs.split(" ").map((run) => run.length))],
    right.length > 0 && ["Fastest", duration(Math.min(...right.map((row) => row.time_ms)))],
    finishing > 0 && ["Time bonus", signed(finishing)],
  );
}

function standing(game, me, board) {
  if (!game.rankable) return h("p.standing", "This game is not ranked.");
  if (me?.user.guest) {
    const link = h("a", { href: `/account?then=/game/${game.id}` }, "Sign up");
    return h("p.standing", link, " to keep your games on any device and join the leaderboards.");
  }
  if (!board.you) return null;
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

export function rowItem(row, { plays, solved } = {}, report = null) {
  const facts = [
    row.guess && !row.correct && `You said ${row.guess}`,
    row.time_ms === undefined ? "Not answered" : duration(row.time_ms),
    row.hints > 0 && counted(row.hints, "hint"),
    plays > 0 && `${percent(solved, plays)} solved it (${counted(plays, "play")})`,
  ];
  const words = h(
    ".words",
    h("strong", row.answer),
    h("span", { dir: "auto" }, row.clue),
    h("small", facts.filter(Boolean).join(" · ")),
  );
  return h("li", verdictMark(row), words, h("span.points", signed(row.points ?? 0)), report);
}

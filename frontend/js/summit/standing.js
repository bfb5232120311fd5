import { boardOf } from "../chain/recap.js";
import { h, setChildren } from "../dom.js";
import { counted, number, percent } from "../format.js";
import { section } from "../widgets/figures.js";
import { untilNextDay } from "../widgets/next-day.js";
import { attempts, loadSummits, streakFigures, todayButton } from "./days.js";
import { medalBadge, medalName } from "./medals.js";

/** A part that loads itself, so that the result never waits for it or fails with it. */
function loaded(what, load, signal) {
  const element = h(".loaded");
  async function fill() {
    setChildren(element, h("p.aside", `Loading ${what}…`));
    const content = await load().catch((error) => [
      h("p.aside", `Could not load ${what}. ${error.message}`),
      h(".actions", h("button.button", { onclick: fill }, "Try again")),
    ]);
    if (!signal.aborted) setChildren(element, content);
  }
  fill();
  return element;
}

/** The streak, the wait for the next Summit, and the game's place on its board. */
export function streakAndRank(app, game, problem, signal) {
  async function load() {
    const reload = () => loadSummits(app.api);
    const [summits, me, board] = await Promise.all([reload(), app.session.me(), boardOf(app, game)]);
    const days = attempts(summits, me);
    const isWaiting = !days.played.has(summits.today) && game.date !== summits.today;
    return [
      streakFigures(summits.streak, isWaiting ? "Out now" : untilNextDay(app, summits, reload, signal)),
      isWaiting && h(".actions", todayButton(app, summits.today, days, problem)),
      rank(game, me, board),
    ];
  }
  return loaded("your streak", load, signal);
}

function rank(game, me, board) {
  const line = (...words) => h("p.standing", words);
  if (game.struck) return line("The host took this game off the boards.");
  if (game.replay) return line("A replay is not ranked: your first attempt stands.");
  if (!game.rankable) return line("A past day’s Summit is not ranked, and keeps no streak.");
  if (me?.user.guest) {
    const link = h("a", { href: `/account?then=/game/${game.id}` }, "Sign up");
    return line(link, " to keep your streak on any device and join the leaderboards.");
  }
  const link = h("a", { href: `/boards?mode=summit&date=${game.date}` }, "the day’s board");
  return (
    board?.you && line(`You are number ${number(board.you.rank)} of ${number(board.players)} on `, link, ".")
  );
}

/** The medals of all who played that day. */
export function dayResults({ api }, game, signal) {
  async function load() {
    const results = await api.get(`/summits/${game.date}/results`);
    const { players, gold, silver, bronze } = results;
    if (players === 0) return h("p.aside", "No one has a ranked result for this Summit.");
    if (players === 1 && game.rankable) return h("p.aside", "Yours is the only result so far.");
    const bar = (medal) => {
      const count = medal ? results[medal] : players - gold - silver - bronze;
      const isOwn = game.rankable && medal === game.medal;
      return h(
        isOwn ? "li.lane.is-own" : "li.lane",
        h(
          "span",
          h("span", { "aria-hidden": "true" }, medalBadge(medal)),
          ` ${medalName(medal)}`,
          isOwn && " (you)",
        ),
        h(".track", { vars: { full: count / players } }, h("i")),
        h("span.pace", percent(count, players)),
      );
    };
    return [
      h("ol.spread", ["gold", "silver", "bronze", null].map(bar)),
      h("p.aside", counted(players, "player")),
    ];
  }
  return section("How everyone did", loaded("the day’s results", load, signal));
}

import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { counted, DIFFICULTY_NAMES, gameName, number, percent } from "../format.js";
import { medalTally } from "../summit/days.js";
import { clockTime, medalBadge } from "../summit/medals.js";
import { lineChart } from "../widgets/chart.js";
import { figures, section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";

// How many medals fit side by side on a phone.
const ROOMY_CHART = 16;

export async function screen({ api, session }, { memory }) {
  const me = await session.me();
  const [profile, history] = me
    ? await Promise.all([api.get("/me/profile", { tz: timeZone() }), api.get("/me/games")])
    : [];
  // After Back the list is as long as it was left, unless it has changed since.
  if (memory.history?.games[0]?.id !== history?.games[0]?.id) memory.history = history;
  const name = me?.user.name;
  const invite =
    !name &&
    h(
      "p.standing",
      h("a", { href: "/account" }, "Sign up"),
      " to keep your games on any device, or ",
      h("a", { href: "/account?tab=login" }, "log in"),
      ".",
    );
  const hosting = me?.user.host && h("p.standing", h("a", { href: "/host" }, "Open the host’s page"));
  const record = profile?.games
    ? recordOf(api, profile, memory.history)
    : empty("Your games will show here.", h("a.button.primary", { href: "/" }, "Play"));
  return {
    title: "Your games",
    element: h(".page", h("h1", h("bdi", name ?? "Your games")), hosting, invite, record),
  };
}

function recordOf(api, { user, games, streak, accuracy, scores, summits }, history) {
  const best = (mode) => (mode in user.bests ? number(user.bests[mode]) : "–");
  return [
    figures(
      ["Games", number(games)],
      ["Best classic", best("classic")],
      ["Best sprint", best("daily")],
      ["Day streak", streak.current],
    ),
    summits.length > 0 && summitRecord(summits),
    scores.length > 1 && section("Recent scores", scoreChart(scores)),
    section("Accuracy", accuracy.map(accuracyBar)),
    section("History", historyList(api, history)),
  ];
}

function summitRecord(games) {
  // The time of a game that was ended early is mostly penalties.
  const finished = games.filter((game) => !game.ended_early);
  return section(
    games.length > 1 ? `Your last ${games.length} Summits` : "Your first Summit",
    medalTally(games),
    finished.length > 1
      ? timeChart(finished)
      : h("p.aside", "Finish two Summits to see a chart of your times."),
  );
}

function timeChart(games) {
  const times = games.map((game) => game.total_ms);
  const top = Math.max(Math.ceil(Math.max(...times) / 60_000), 1) * 60_000;
  const kind = games.length > ROOMY_CHART ? "small-medal" : "medal";
  return lineChart({
    description: `Your last ${games.length} Summit times. The quickest was ${clockTime(Math.min(...times))} and the latest ${clockTime(times.at(-1))}.`,
    points: times.map((time, place) => [place, time]),
    marks: games.map((game, place) => [place, game.total_ms, kind, medalBadge(game.medal)]),
    top,
    yLabels: [top, top / 2, 0].map(clockTime),
    xLabels: [`${counted(games.length, "Summit")} ago`, "Latest"],
  });
}

function scoreChart(games) {
  const points = games.map((game, place) => [place, game.score]);
  const highest = Math.max(...games.map((game) => game.score));
  const top = Math.max(Math.ceil(highest / 100), 1) * 100;
  return lineChart({
    description: `Your last ${games.length} scores. The highest was ${highest} and the latest ${games.at(-1).score}.`,
    points,
    marks: points.map((point) => [...point, "plain"]),
    top,
    yLabels: [top, top / 2, 0].map(number),
    xLabels: [`${counted(games.length, "game")} ago`, "Latest"],
  });
}

function accuracyBar({ difficulty, played, right }) {
  const track = h(".track", { vars: { full: played ? right / played : 0 } }, h("i"));
  return h(
    ".lane.accuracy",
    h("span", DIFFICULTY_NAMES[difficulty]),
    track,
    h("span.pace", played ? `${percent(right, played)} of ${number(played)}` : "none yet"),
  );
}

function resultOf(game) {
  if (game.mode !== "summit") return number(game.score);
  return game.ended_early ? "Ended early" : [medalBadge(game.medal), ` ${clockTime(game.total_ms)}`];
}

function historyList(api, page) {
  const item = (game) => {
    const when = new Date(game.started_at).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const words = h(
      ".words",
      h("strong", gameName(game)),
      h("small", `${when} · ${game.right}/${game.rows} right`),
      game.struck && h("small.struck", "Struck from the boards by the host"),
    );
    return h(
      "li",
      h(
        "a",
        { href: `/game/${game.id}` },
        words,
        h(game.struck ? "s.points" : "span.points", resultOf(game)),
      ),
    );
  };
  const [list, problem] = [h("ol.history", page.games.map(item)), problemLine()];
  const onclick = guarded(problem, async () => {
    const older = await api.get("/me/games", { before: page.next });
    Object.assign(page, { games: [...page.games, ...older.games], next: older.next });
    const items = older.games.map(item);
    list.append(...items);
    items[0]?.firstChild.focus();
    more.hidden = !page.next;
  });
  const more = h("button.button", { onclick, hidden: !page.next }, "Show older games");
  return [list, more, problem];
}

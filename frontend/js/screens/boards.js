import { timeZone } from "../api.js";
import { h, setChildren } from "../dom.js";
import { counted, day, daysAfter, number } from "../format.js";
import { BOARD_MODES, MODES } from "../modes.js";
import { clockTime, MEDALS, medalBadge } from "../summit/medals.js";
import { nameFlag, quietButton } from "../widgets/complaint.js";
import { table } from "../widgets/figures.js";
import { choice } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";

const PERIODS = [
  ["day", "Day"],
  ["week", "Week"],
  ["all", "All time"],
];
const SUMMIT_DAY_RULE = "Those who solved the riddle come first, and then the quickest.";
const SUMMIT_PERIOD_RULE =
  "Gold is 3 points, silver 2 and bronze 1. The time taken to win them breaks a tie.";

export async function screen(app, { query, signal }) {
  const { api, session } = app;
  const flag = (name) => nameFlag(app, name, signal);
  const asked = { mode: "summit", period: "day", ...Object.fromEntries(query) };
  const load = () => api.get("/leaderboards", { ...asked, tz: timeZone(), limit: 50 });
  const me = await session.me();
  const first = await load();
  const results = h(".board", { "aria-live": "polite" }, boardView(first, asked, me, flag));
  let latest = 0;

  const change = (name) => async (value) => {
    asked[name] = value;
    // A link's date belongs to the board that it was a link to.
    delete asked.date;
    history.replaceState(history.state, "", `?${new URLSearchParams(asked)}`);
    const ticket = ++latest;
    const view = await load().then(
      (board) => boardView(board, asked, me, flag),
      (error) => empty(error.message),
    );
    if (ticket === latest) setChildren(results, view);
  };
  const filters = h(
    ".filters",
    choice("Game", "mode", BOARD_MODES, asked.mode, change("mode")),
    choice("Period", "period", PERIODS, asked.period, change("period")),
  );
  return { title: "Leaderboards", element: h(".page", h("h1", "Leaderboards"), filters, results) };
}

/** Monday to Sunday. */
function weekOf(date) {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  const [monday, sunday] = [0, 6].map((n) => daysAfter(date, n - sinceMonday));
  return `${day(monday, { day: "numeric", month: "short" })} to ${day(sunday)}`;
}

/** What follows a player's name, as [heading, a line's cell] pairs. */
function columnsOf(mode, period) {
  const points = ({ score }) => number(score);
  if (mode !== "summit") return [["Best", points]];
  const medal = ({ score }) => medalBadge(MEDALS[score]);
  return [
    period === "day" ? ["Medal", medal] : ["Points", points],
    ["Time", (line) => clockTime(line.total_ms)],
  ];
}

function boardView({ top, you, players, date }, { mode, period }, me, flag) {
  const span = { day: day(date), week: weekOf(date), all: "All time" }[period];
  const invite =
    (!me || me.user.guest) &&
    h(
      "p.aside",
      "Only accounts are ranked. ",
      h("a", { href: "/account?then=/boards" }, "Sign up"),
      " and your games so far count too.",
    );
  if (!top.length) {
    return [
      h("p.aside", span),
      empty(
        "No scores here yet. Yours could be the first.",
        h("a.button.primary", { href: MODES[mode].screen }, "Play"),
      ),
      invite,
    ];
  }
  const columns = columnsOf(mode, period);
  const line = (entry) =>
    h(
      entry.name === you?.name ? "tr.is-own" : "tr",
      h("td", number(entry.rank)),
      h("th", { scope: "row" }, h("bdi", entry.name)),
      columns.map(([, cell]) => h("td", cell(entry))),
    );
  const lines = you && !top.some(({ name }) => name === you.name) ? [...top, you] : top;
  const ahead = you?.percentile && players > 1 ? `, ahead of ${you.percentile}% of the others` : "";
  const rows = lines.map(line);
  return [
    h("p.aside", `${span} · ${counted(players, "player")}`),
    you && h("p.standing", `You are number ${number(you.rank)}${ahead}.`),
    table("ranking", ["Rank", "Player", ...columns.map(([heading]) => heading)], rows),
    mode === "summit" && h("p.aside", period === "day" ? SUMMIT_DAY_RULE : SUMMIT_PERIOD_RULE),
    invite,
    reporting(
      rows.filter((row) => !row.matches(".is-own")),
      flag,
    ),
  ];
}

/** The flags wait to be asked for, or they would crowd every line. */
function reporting(rows, flag) {
  function showFlags() {
    for (const name of rows.map((row) => row.querySelector("bdi"))) name.after(flag(name.textContent));
    line.replaceChildren("Choose the flag beside the name.");
    rows.at(-1).querySelector("button").focus();
  }
  const line = h("p.aside", quietButton("Report a name", showFlags));
  return rows.length > 0 && line;
}

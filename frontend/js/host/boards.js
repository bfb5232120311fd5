import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { counted, day, duration, number } from "../format.js";
import { BOARD_MODES } from "../modes.js";
import { clockTime, MEDALS, medalName } from "../summit/medals.js";
import { choice, field } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";
import { askFirst, control, facts, keepInAddress, reloadable, tag } from "./parts.js";

const PERIODS = [
  ["day", "Day"],
  ["week", "Week"],
  ["all", "All time"],
];

export async function boardsTab(desk) {
  const asked = { mode: "summit", period: "day", ...Object.fromEntries(desk.query) };
  const date = field("Date", { type: "date", onchange: ({ target }) => change("date")(target.value) });
  const { element, refresh, search } = await reloadable(async () => {
    const query = { ...asked, tz: timeZone(), limit: 50 };
    const board = await desk.api.get("/host/boards", query);
    if (document.activeElement !== date.control) date.control.value = board.date;
    date.hidden = query.period === "all";
    return view(desk, board, query);
  });
  const change = (name) => (value) => {
    if (value) asked[name] = value;
    else delete asked[name];
    keepInAddress(asked);
    search();
  };
  const filters = h(
    ".filters",
    choice("Game", "mode", BOARD_MODES, asked.mode, change("mode")),
    choice("Period", "period", PERIODS, asked.period, change("period")),
    date,
  );
  return { element: [filters, element], refresh };
}

function view(desk, { lines, rule }, asked) {
  if (!lines.length) return empty("This board is empty.");
  const marked = lines.filter((line) => line.too_quick).length;
  return [
    h("p", `${counted(lines.length, "line")}, ${marked || "none"} too quick for a person.`),
    h(
      "ol.host-lines",
      lines.map((line) => lineView(desk, line, asked)),
    ),
    h("p.aside", `${rule} Nothing is struck unless you strike it.`),
  ];
}

function resultOf({ score, total_ms: totalMs }, isSum) {
  if (totalMs === null) return `${number(score)} points`;
  return `${isSum ? counted(score, "point") : medalName(MEDALS[score])}, ${clockTime(totalMs)}`;
}

function lineView(desk, line, { period }) {
  const isSum = line.total_ms !== null && period !== "day";
  const took = `${isSum ? "quickest game " : ""}took ${duration(line.duration_ms)}`;
  const question = {
    title: "Strike this game?",
    subject: line.name,
    warning: `Their game of ${day(line.date)}, which took ${duration(line.duration_ms)}, leaves every board. Their other games still count. This cannot be undone.`,
    yes: "Strike",
  };
  const strike = () =>
    askFirst(desk, question, async () => {
      await desk.api.post(`/host/games/${line.game}/strike`);
      return `Struck the game of ${line.name}.`;
    });
  const playersPage = `/host/players?${new URLSearchParams({ name: line.name })}`;
  return h(
    line.too_quick ? "li.is-marked" : "li",
    h("span.host-rank", number(line.rank)),
    h(
      "",
      h(
        "h3",
        h("a", { href: playersPage }, h("bdi", line.name)),
        line.too_quick && tag("Too quick", "alarm"),
      ),
      facts(
        resultOf(line, isSum),
        took,
        line.quick > 0 && `${line.quick} of ${line.right} answers too quick`,
      ),
    ),
    control("Strike", line.name, strike, line.too_quick ? "danger" : ""),
  );
}

import { h } from "../dom.js";
import { counted, day, number } from "../format.js";
import { lineChart } from "../widgets/chart.js";
import { figures, section, table } from "../widgets/figures.js";
import { reloadable } from "./parts.js";
import { chartTop, isDiskLow, size } from "./wording.js";

const shortly = (date) => day(date, { day: "numeric", month: "short" });

export const siteTab = ({ api }) => reloadable(async () => view(await api.get("/host/site")));

function view({ days, games, database }) {
  const today = days.at(-1);
  return [
    isDiskLow(database) &&
      h(
        "p.problem",
        `Only ${size(database.free_bytes)} of the disk is free. When it is full, nothing can be saved.`,
      ),
    figures(
      ["Players today", number(today.players)],
      ["Games today", number(today.games)],
      ["Games in all", number(games)],
    ),
    section("Players a day", dayChart(days, "players")),
    section("Games a day", dayChart(days, "games")),
    h(
      "p.aside",
      "Solo games and homework, guests’ too, but not rooms. Days are in UTC, and today’s count can be a minute old.",
    ),
    h("details", h("summary", "The figures, day by day"), dayTable(days)),
    section("Database and disk", databaseState(database)),
  ];
}

function dayChart(days, what) {
  const points = days.map((counts, place) => [place, counts[what]]);
  const highest = Math.max(...days.map((counts) => counts[what]));
  const top = chartTop(highest);
  return lineChart({
    description: `The ${what} of each of the last ${counted(days.length, "day")}. The most was ${highest}, and today has ${days.at(-1)[what]}.`,
    points,
    marks: [[...points.at(-1), "plain"]],
    top,
    yLabels: [top, top / 2, 0].map(number),
    xLabels: [shortly(days[0].day), "Today so far"],
  });
}

function dayTable(days) {
  const row = ({ day: date, players, games }) =>
    h("tr", h("th", { scope: "row" }, shortly(date)), h("td", number(players)), h("td", number(games)));
  return table("host-days", ["Day", "Players", "Games"], days.map(row).reverse());
}

function databaseState({ kind, version, free_bytes: free, disk_bytes: disk, ...state }) {
  if (kind === "in memory") return h("p.problem", "The database is in memory, so nothing is being saved.");
  const rows = [
    ["Database", `MongoDB ${version}, ${kind}`],
    ["Answers in", `${state.round_trip_ms.toFixed(1)} ms`],
    ["Data", `${size(state.data_bytes)}, taking ${size(state.stored_bytes)} of disk`],
    ["Disk", disk ? `${size(free)} free of ${size(disk)}` : "The database does not say"],
  ];
  return [
    h(
      "dl.host-state",
      rows.map(([name, value]) => [h("dt", name), h("dd", value)]),
    ),
    disk && h(".track", { vars: { full: 1 - free / disk }, "aria-hidden": "true" }, h("i")),
  ];
}

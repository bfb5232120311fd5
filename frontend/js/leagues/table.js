import { h } from "../dom.js";
import { counted, ordinal } from "../format.js";
import { clockTime, medalBadge } from "../summit/medals.js";
import { table } from "../widgets/figures.js";

export const playedToday = ({ played_today: played, members }) => `${played} of ${members} played today`;

export const ownPlace = ({ you }) =>
  you.rank
    ? `You are ${ordinal(you.rank)} this week, with ${counted(you.points, "point")}`
    : "You have no medal yet this week";

/** Each member's day and week. */
export function leagueTable(lines, you) {
  const row = ({ id, rank, name, today, points, total_ms: ms }) =>
    h(
      id === you.id ? "tr.is-own" : "tr",
      h("td", rank ?? dash("Unranked")),
      h("th", { scope: "row" }, h("bdi", name), id === you.id && h("span.unseen", " (you)")),
      h("td", attempt(today)),
      h("td", weekTotal(points, ms)),
    );
  return table(
    "ranking.league-table",
    [h("abbr", { title: "Rank" }, "#"), "Player", "Today", "Week"],
    lines.map(row),
  );
}

/** Points, over the time that breaks a tie. */
export const weekTotal = (points, ms) =>
  h(".league-total", h("strong", points), ms > 0 && [h("span.unseen", " in "), h("small", clockTime(ms))]);

export function leagueCard(league) {
  return h(
    "a.card",
    { href: league.path },
    h("strong", h("bdi", league.name)),
    h("span", ownPlace(league)),
    h("span", playedToday(league)),
  );
}

function attempt(today) {
  if (!today) return dash("Not played");
  if (today.status === "playing") return h("small", "Playing");
  return h("span.league-result", medalBadge(today.medal), clockTime(today.total_ms));
}

const dash = (meaning) => [h("span", { "aria-hidden": "true" }, "–"), h("span.unseen", meaning)];

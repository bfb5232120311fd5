import { timeZone } from "../api.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { day, daysAfter, longDay } from "../format.js";
import { figures } from "../widgets/figures.js";
import { clockTime, medalBadge, medalName } from "./medals.js";

export const loadSummits = (api) => api.get("/summits", { tz: timeZone() });

/** The player's finished first attempts, and their games in play, each by date. */
export function attempts(summits, me) {
  const open = me?.playing.filter((game) => game.mode === "summit") ?? [];
  return {
    played: new Map(summits.played.map((game) => [game.date, game])),
    open: new Map(open.map((game) => [game.day, game])),
  };
}

export const dateline = ({ number, today }) => h("p.kicker", `Summit ${number} · ${longDay(today)}`);

/** "Gold in 2:41". */
export function outcome({ medal, total_ms: totalMs, ended_early: endedEarly }) {
  return endedEarly ? "Ended early" : `${medalName(medal)} in ${clockTime(totalMs)}`;
}

/** The way into today's Summit: to begin it, go on with it, or look back at it. */
export function todayButton(app, today, { played, open }, problem) {
  const link = (game, label) => h("a.button.primary", { href: `/game/${game.id}` }, label);
  if (played.has(today)) return link(played.get(today), "See and share your result");
  if (open.has(today)) return link(open.get(today), "Resume today’s Summit");
  const options = { mode: "summit", date: today, replay: false };
  return startButton(app, "button.primary", "Play today’s Summit", options, problem);
}

export const streakFigures = ({ current, longest }, wait) =>
  figures(["Day streak", current], ["Longest", longest], ["Next Summit", wait]);

/** A finished day, as a link to its result. One that did not count is told apart. */
export function medalDay(game, caption) {
  const label = `${day(game.date)}: ${outcome(game)}${game.rankable ? "" : ", not ranked"}`;
  return h(
    game.rankable ? "a.day.has-medal" : "a.day.has-medal.is-unranked",
    { href: `/game/${game.id}`, "aria-label": label, title: label },
    h("small", caption),
    medalBadge(game.medal),
  );
}

/** The last seven days. One that was missed leads to the archive. */
export function medalWeek({ first, today }, { played }) {
  const dates = Array.from({ length: 7 }, (_, place) => daysAfter(today, place - 6));
  const cells = dates.map((date) => {
    const caption = day(date, { weekday: "short" });
    if (date < first) return h("span.day.is-closed", h("small", caption));
    const missed = { href: "/summit", "aria-label": `${day(date)}: not played` };
    const cell = played.has(date)
      ? medalDay(played.get(date), caption)
      : h("a.day.is-missed", missed, h("small", caption));
    cell.ariaCurrent = date === today ? "date" : null;
    return cell;
  });
  return h(".days.medal-week", { role: "group", "aria-label": "Your last seven days" }, cells);
}

/** How many of each medal some games won. */
export function medalTally(games) {
  const won = (medal) => games.filter((game) => game.medal === medal).length;
  return figures(
    ...["gold", "silver", "bronze"].map((medal) => [medalName(medal), [medalBadge(medal), ` ${won(medal)}`]]),
  );
}

import { timeZone } from "../api.js";
import { h, setChildren } from "../dom.js";
import { section } from "../widgets/figures.js";
import { leagueCard, leagueTable, playedToday } from "./table.js";

const MOST_TABLES = 3;

/** A player's leagues, for the end screen of a Summit. It loads itself. */
export function leaguesPanel(app, game, signal) {
  const body = h(".league-panel");

  async function load() {
    setChildren(body, h("p.aside", "Loading your leagues…"));
    const view = await app.api.get("/leagues", { tz: timeZone() }).then(
      ({ leagues }) => (leagues.length ? standings(leagues, game) : invitation()),
      (error) => [
        h("p.aside", `Your leagues could not be loaded. ${error.message}`),
        h(".actions", h("button.button", { onclick: load }, "Try again")),
      ],
    );
    if (!signal.aborted) setChildren(body, view);
  }

  load();
  return section("Leagues", body);
}

function invitation() {
  return [
    h("p", "Play against friends or family every day, with a new winner each week."),
    h(".actions", h("a.button", { href: "/leagues" }, "Make a league")),
  ];
}

function standings(leagues, game) {
  const rest = leagues.slice(MOST_TABLES);
  return [
    game.replay && h("p.aside", "A replay does not count in leagues."),
    leagues.slice(0, MOST_TABLES).map(topOfTable),
    rest.length > 0 && h(".cards", rest.map(leagueCard)),
  ];
}

function topOfTable(league) {
  const { top, you } = league;
  return h(
    ".league-top",
    h("h3", h("a", { href: league.path }, h("bdi", league.name))),
    h("p.aside", league.members > 1 ? playedToday(league) : "Only you so far. Open it to invite someone."),
    leagueTable(top.some(({ id }) => id === you.id) ? top : [...top, you], you),
  );
}

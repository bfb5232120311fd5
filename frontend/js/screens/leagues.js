import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { enterLeague, leagueNameField, nicknameField, usualNickname } from "../leagues/fields.js";
import { leagueCard } from "../leagues/table.js";
import { section } from "../widgets/figures.js";
import { field, form } from "../widgets/forms.js";

export async function screen(app) {
  const me = await app.session.me();
  const { leagues } = me ? await app.api.get("/leagues", { tz: timeZone() }) : { leagues: [] };

  async function create(values) {
    const league = await enterLeague(app, "/leagues", values);
    await app.router.go(league.path, league);
  }

  // An installed game has no address bar, and links open outside it.
  async function open({ link }) {
    const code = link.match(/\/league\/([a-z0-9]+)/)?.[1];
    if (!code) throw new Error("Paste the whole link that a member sent you.");
    await app.router.go(`/league/${code}`);
  }

  const linkInput = { name: "link", inputmode: "url", autocomplete: "off", autocapitalize: "none" };
  const element = h(
    ".page",
    h("h1", "Leagues"),
    leagues.length > 0
      ? h(".cards.league-cards", leagues.map(leagueCard))
      : h("p", "Compare your daily Summit with friends, family or a class. Every week has a winner."),
    section(
      "Make a league",
      form([leagueNameField(), nicknameField(usualNickname(app, me))], "Make the league", create),
      h("p.aside", "You get a link to send to up to 199 others. No one needs to sign up."),
    ),
    section(
      "Join a league",
      form(field("Its link", linkInput, "Any member can send it to you."), "Open", open, "plain"),
    ),
  );
  return { title: "Leagues", element };
}

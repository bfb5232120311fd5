import { timeZone } from "../api.js";
import { lesson } from "../chain/lesson.js";
import { startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { day, number } from "../format.js";
import { nicknameField } from "../rooms/joining.js";
import { figures } from "../widgets/figures.js";
import { form } from "../widgets/forms.js";

export async function invitationScreen(app, { id, signal }) {
  const { api, session, preferences, router } = app;
  const me = await session.me();
  const invitation = await api.get(`/challenges/${id}`, { tz: timeZone() });
  const options = { mode: "challenge", challenge: id };
  if (invitation.game) {
    // This also ties a game that was played earlier to the link, for the comparison.
    const game = await api.post("/games", { ...options, tz: timeZone() });
    signal.throwIfAborted();
    router.go(`/game/${game.id}`, game, { replace: true });
    return null;
  }

  async function accept({ name }) {
    if (name?.trim()) {
      // An account that has logged in since must not be renamed by this.
      await session.asPlayer(async () => (await api.get("/me")).user.guest && api.patch("/me", { name }));
      preferences.set("nickname", name);
    }
    await startGame(app, options);
  }

  const terms = invitation.timed
    ? "You get one attempt, against the clock and their pace."
    : "You get one attempt, with no clock.";
  const element = h(
    ".page.home.invitation",
    h("h1", h("bdi", invitation.name ?? "A friend"), " challenges you"),
    figures(
      ["Score to beat", number(invitation.score)],
      ["They got right", `${invitation.right}/${invitation.rows}`],
    ),
    invitation.replay && h("p.standing", "That score is from a replay: they had met these clues before."),
    form(nicknameField(app, me, "Optional, so that they know who you are."), "Take the challenge", accept),
    h("p", `Answer each clue; it shares letters with the last answer. ${terms}`),
    lesson(),
    invitation.daily &&
      h("p.aside", `This is the daily for ${day(invitation.daily)}, so it is also your own attempt at that.`),
    !me?.user.name &&
      h(
        "p.aside",
        "Have an account? ",
        h("a", { href: `/account?tab=login&then=${location.pathname}` }, "Log in"),
      ),
  );
  return { title: "A challenge", element };
}

import { timeZone } from "../api.js";
import { lesson } from "../chain/lesson.js";
import { startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { day, longDay, number } from "../format.js";
import { nicknameField } from "../rooms/joining.js";
import { loadSummits, outcome } from "../summit/days.js";
import { medalBadge } from "../summit/medals.js";
import { pitch, teaser } from "../summit/teaser.js";
import { complaintLine } from "../widgets/complaint.js";
import { figures } from "../widgets/figures.js";
import { form } from "../widgets/forms.js";

export async function screen(app, { id, signal }) {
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

  const acceptForm = (label) =>
    form(nicknameField(app, me, "Optional, so that they know who you are."), label, accept);
  const today = invitation.summit && (await loadSummits(api).catch(() => null))?.today;
  const element = h(
    ".page.home.invitation",
    invitation.summit ? summitOffer(invitation, today, acceptForm) : chainOffer(invitation, acceptForm),
    !me?.user.name &&
      h(
        "p.aside",
        "Have an account? ",
        h("a", { href: `/account?tab=login&then=${location.pathname}` }, "Log in"),
      ),
    invitation.name &&
      complaintLine(
        app,
        { what: "name", subject: invitation.name, path: `/challenges/${id}/reports` },
        signal,
      ),
  );
  return { title: invitation.summit ? `Summit ${invitation.summit.number}` : "A challenge", element };
}

const heading = ({ name }) => h("h1", h("bdi", name ?? "A friend"), " challenges you");

function chainOffer(invitation, acceptForm) {
  const terms = invitation.timed
    ? "You get one attempt, against the clock and their pace."
    : "You get one attempt, with no clock.";
  return [
    heading(invitation),
    figures(
      ["Score to beat", number(invitation.score)],
      ["They got right", `${invitation.right}/${invitation.rows}`],
    ),
    invitation.replay && h("p.standing", "That score is from a replay: they had met these clues before."),
    acceptForm("Take the challenge"),
    h("p", `Answer each clue; it shares letters with the last answer. ${terms}`),
    lesson(),
    invitation.daily &&
      h(
        "p.aside",
        `This is the Daily sprint for ${day(invitation.daily)}, so it is also your own attempt at that.`,
      ),
  ];
}

function summitOffer(invitation, today, acceptForm) {
  const { summit } = invitation;
  const sent = [
    h("p.kicker", `Summit ${summit.number} · ${longDay(summit.date)}`),
    heading(invitation),
    h("p.total", medalBadge(summit.medal), ` ${outcome(summit)}`),
    invitation.replay && h("p.standing", "That result is from a replay: they had met these clues before."),
  ];
  if (!summit.is_out) {
    return [
      sent,
      h("p", `This Summit is not out yet where you are. Open the link again on ${longDay(summit.date)}.`),
      h(".actions.lead", h("a.button.primary", { href: "/" }, "Go to today’s Summit")),
    ];
  }
  const terms =
    summit.date < today ? "Its day is past, so it is not ranked." : "This is your own attempt at it.";
  return [
    sent,
    teaser(summit.riddle),
    acceptForm("Play this Summit"),
    h("p", `${pitch(summit.riddle)} ${terms}`),
    lesson(),
  ];
}

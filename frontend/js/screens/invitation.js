import { lesson } from "../chain/lesson.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { day, number } from "../format.js";
import { figures } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";

export async function invitationScreen(app, { id, signal }) {
  const invitation = await app.api.get(`/challenges/${id}`);
  if (invitation.game) {
    // This also ties a daily that was played earlier to the link, for the comparison.
    const game = await app.api.post("/games", { mode: "challenge", challenge: id });
    signal.throwIfAborted();
    history.replaceState(null, "", `/game/${game.id}`);
    app.router.show(game);
    return null;
  }
  const problem = problemLine();
  const terms = invitation.timed
    ? "You get one attempt, against the clock and their pace."
    : "You get one attempt, with no clock.";
  const element = h(
    ".page.home",
    h("h1", h("bdi", invitation.name ?? "A friend"), " challenges you"),
    figures(
      ["Score to beat", number(invitation.score)],
      ["They got right", `${invitation.right}/${invitation.rows}`],
    ),
    lesson(),
    h("p", `Answer each clue; it shares letters with the last answer. ${terms}`),
    invitation.daily &&
      h("p.aside", `This is the daily for ${day(invitation.daily)}, so it is also your own attempt at that.`),
    h(
      ".actions.lead",
      startButton(app, "button.primary", "Take the challenge", { mode: "challenge", challenge: id }, problem),
    ),
    problem,
  );
  return { title: "A challenge", element };
}

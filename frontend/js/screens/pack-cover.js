import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { counted } from "../format.js";
import { howToPlay } from "../packs/explainer.js";
import "../packs/game.js"; // Now, so that its download is not on a timed game's clock.
import { setHomework } from "../packs/homework-dialog.js";
import { knowledge } from "../packs/knowledge.js";
import { shareButton } from "../packs/sharing.js";
import { playWithAClass } from "../rooms/class/setup.js";
import { complaintLine } from "../widgets/complaint.js";
import { problemLine } from "../widgets/forms.js";
import { empty, gone } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";

const WORDS_A_GAME = 50;

export async function screen(app, { id, signal }) {
  const [me] = await Promise.all([app.session.me(), loadStyles("homework")]);
  const cover = await app.api
    .get(`/packs/${id}/cover`)
    .catch(gone("There is no pack at this link. It may have been deleted, or the link cut short."));
  const mayEdit = cover.yours && (await app.api.get("/packs")).making;
  const hasPlayed = cover.known + cover.missed > 0;
  const maySet = cover.clues > 0 && (cover.yours || (cover.listed && me?.user.name));
  const element = h(
    ".page.cover",
    h("p.kicker", "Pack"),
    h("h1", h("bdi", cover.name)),
    h("p.byline", counted(cover.clues, "word"), cover.by && [" · made by ", h("bdi", cover.by)]),
    hasPlayed && knowledge(cover),
    cover.clues > 0 ? waysToPlay(app, cover) : empty("This pack has no words to play."),
    h(
      ".actions",
      maySet && h("button.button", { onclick: () => setHomework(app, cover, signal) }, "Set homework"),
      cover.clues > 0 &&
        h("button.button", { onclick: () => playWithAClass(app, cover, signal) }, "Play with a class"),
      shareButton("Share", cover, signal),
      mayEdit && h("a.button", { href: `/packs/${cover.id}` }, "Edit"),
    ),
    !hasPlayed && howToPlay(),
    !cover.listed &&
      !cover.yours &&
      complaintLine(app, { what: "pack", subject: cover.name, path: `/packs/${cover.id}/reports` }, signal),
  );
  return { title: cover.name, element };
}

function waysToPlay(app, { id, clues }) {
  const problem = problemLine();
  const way = (kind, mode, name, detail) =>
    startButton(
      app,
      kind,
      [h("strong", name), h("span", detail)],
      { mode, pack: id, bridges: "given" },
      problem,
    );
  return [
    h(
      ".ways",
      way("button.primary", "practice", "Play", "No clock, and hints if you are stuck"),
      way("button", "classic", "Against the clock", "Right answers win more time"),
    ),
    problem,
    clues > WORDS_A_GAME &&
      h("p.aside", `A game asks ${WORDS_A_GAME} words, with new and missed ones first.`),
  ];
}

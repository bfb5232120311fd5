import { lesson } from "../chain/lesson.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { counted, number } from "../format.js";
import { MODES } from "../modes.js";
import { section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";

const RULES = [
  [
    "Read the clue, type the answer.",
    "You get one to three letters of the last answer free, at the start or the end.",
  ],
  ["Keep the clock alive.", "You begin with a minute. Right answers win seconds; a pass costs three."],
  [
    "Build a streak.",
    "Long words, hard clues and runs of right answers score more. A whole chain has 50 rows.",
  ],
];

export async function homeScreen(app) {
  const [me, { packs }] = await Promise.all([app.session.me(), app.api.get("/packs")]);
  const problem = problemLine();
  const open = me?.playing[0];
  const best = me?.user.bests.classic;
  const playable = packs.filter((pack) => pack.clues > 0);
  const packButton = ({ name, clues }) =>
    startButton(
      app,
      "card",
      [h("strong", h("bdi", name)), h("span", counted(clues, "clue"))],
      { pack: name },
      problem,
    );
  const element = h(
    ".page.home",
    h("h1", "Every answer overlaps the last"),
    lesson(),
    h("p", h("strong", "One minute on the clock."), h("br"), " Right answers win more time."),
    h(
      ".actions.lead",
      open && h("a.button.primary", { href: `/game/${open.id}` }, `Resume your ${open.mode} game`),
      startButton(app, open ? "button" : "button.primary", open ? "New game" : "Play", {}, problem),
    ),
    problem,
    h(
      "p.aside",
      best ? `Your best is ${number(best)}.` : "No sign-up needed.",
      (!me || me.user.guest) && [" ", h("a", { href: "/account?tab=login" }, "Log in")],
    ),
    h(
      ".cards",
      Object.values(MODES).map(
        ({ name, screen, card }) => card && h("a.card", { href: screen }, h("strong", name), h("span", card)),
      ),
      h(
        "a.card",
        { href: "/rooms" },
        h("strong", "With friends"),
        h("span", "Race, word search, Boggle, Penguins"),
      ),
    ),
    playable.length > 0 && section("Packs", h(".cards", playable.map(packButton))),
    section(
      "How to play",
      h(
        "ol.rules",
        RULES.map(([rule, detail]) => h("li", h("strong", rule), ` ${detail}`)),
      ),
    ),
  );
  return { element };
}

import { timeZone } from "../api.js";
import { startButton, startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { counted, DIFFICULTY_NAMES } from "../format.js";
import { section } from "../widgets/figures.js";
import { choice, form, problemLine } from "../widgets/forms.js";

export async function practiceScreen(app) {
  const me = await app.session.me();
  const profile = me ? await app.api.get("/me/profile", { tz: timeZone() }) : {};
  const fields = choice(
    "Difficulty",
    "difficulty",
    [["", "Rising"], ...Object.entries(DIFFICULTY_NAMES)],
    "",
  );
  const start = ({ difficulty }) =>
    startGame(app, { mode: "practice", difficulty: Number(difficulty) || null });
  const element = h(
    ".page",
    h("h1", "Practice"),
    h("p", "No clock and no ranking. Ask for a letter whenever you are stuck."),
    form(fields, "Start practice", start),
    h("p.aside", "To practise a list of words, choose one of the ", h("a", { href: "/packs" }, "packs"), "."),
    section("Missed clues", missedClues(app, profile)),
    section("Against the clock", timedGames(app)),
  );
  return { title: "Practice", element };
}

function missedClues(app, { missed, missed_later: later }) {
  const problem = problemLine();
  const counts = [
    missed ? `${counted(missed, "clue")} to go over now.` : "Nothing to go over now.",
    later && `${counted(later, missed ? "other" : "clue")} will come back later.`,
  ];
  return [
    h("p", counts.filter(Boolean).join(" ")),
    h(
      "p.aside",
      "A clue that you get wrong, pass or need a hint for waits here. Solve it, and it comes back " +
        "after about a day, then three days, then a week.",
    ),
    missed > 0 && startButton(app, "button", "Bring them back", { mode: "practice", missed: true }, problem),
    problem,
  ];
}

function timedGames(app) {
  const problem = problemLine();
  const buttons = Object.entries(DIFFICULTY_NAMES).map(([level, name]) =>
    startButton(app, "button", name, { difficulty: Number(level) }, problem),
  );
  return [
    h("p", "A timed game at one difficulty, with no hints. It is not ranked."),
    h(".actions", buttons),
    problem,
  ];
}

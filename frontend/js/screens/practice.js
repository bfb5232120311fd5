import { timeZone } from "../api.js";
import { startButton, startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { counted, DIFFICULTY_NAMES } from "../format.js";
import { section } from "../widgets/figures.js";
import { choice, form, problemLine } from "../widgets/forms.js";

export async function practiceScreen(app) {
  const [me, { packs }] = await Promise.all([app.session.me(), app.api.get("/packs")]);
  const missed = me ? (await app.api.get("/me/profile", { tz: timeZone() })).missed : 0;
  const packNames = packs.filter((pack) => pack.clues > 0).map(({ name }) => [name, name]);
  const fields = [
    choice("Difficulty", "difficulty", [["", "Rising"], ...Object.entries(DIFFICULTY_NAMES)], ""),
    packNames.length > 0 && choice("Clues", "pack", [["", "Everything"], ...packNames], ""),
  ];
  const start = ({ difficulty, pack }) =>
    startGame(app, { mode: "practice", difficulty: Number(difficulty) || null, pack: pack || null });
  const problem = problemLine();
  const review = missed
    ? [
        h(
          "p",
          `${counted(missed, "clue")} got past you lately. Solve one without a hint and it leaves the list.`,
        ),
        startButton(app, "button", "Bring them back", { mode: "practice", missed: true }, problem),
        problem,
      ]
    : h("p.aside", "Clues that you get wrong or pass will wait for you here.");
  const element = h(
    ".page",
    h("h1", "Practice"),
    h("p", "No clock and no ranking. Ask for a letter whenever you are stuck."),
    form(fields, "Start practice", start),
    section("Missed clues", review),
  );
  return { title: "Practice", element };
}

import { BRIDGES_EXPLAINED } from "../chain/bridges.js";
import { lesson } from "../chain/lesson.js";
import { h } from "../dom.js";
import { section } from "../widgets/figures.js";

/** For someone whose first sight of the game is a pack's link. */
export const howToPlay = () =>
  section(
    "How to play",
    h("p", "Read the clue, type the word, and press Enter. Yellow letters come free from the word above."),
    lesson(),
    h("p.aside", BRIDGES_EXPLAINED),
  );

import { h } from "../dom.js";
import { counted, DIFFICULTY_NAMES, percent } from "../format.js";
import { choice, field } from "../widgets/forms.js";
import { askFirst, control, facts, tag } from "./parts.js";
import { dismissal, reportList } from "./report-list.js";
import { consequences, fixOf } from "./wording.js";

// Either may have to deal Summits again.
const MENDING_TIMEOUT_MS = 120_000;
const DEALT_ALREADY = "It also leaves the dailies, links and Summits that are dealt already.";

export function clueCard(desk, reported) {
  const { clue, count } = reported;
  const path = `/host/clues/${clue.id}`;
  return h(
    "li",
    h("h3", clue.answer, !clue.in_play && tag("Out of play")),
    h("p", { dir: "auto" }, clue.clue),
    facts(
      counted(count, "report"),
      DIFFICULTY_NAMES[clue.difficulty],
      clue.plays > 0 && `solved in ${percent(clue.solved, clue.plays)} of ${counted(clue.plays, "play")}`,
      clue.also.length > 0 && `also ${clue.also.join(", ")}`,
    ),
    reportList(reported),
    h(
      ".actions",
      control("Fix", clue.answer, () => fix(desk, path, clue)),
      control("Retire", clue.answer, () => retire(desk, path, clue), "danger"),
      control("Dismiss", clue.answer, dismissal(desk, path, clue.answer, "The clue stays as it is.")),
    ),
  );
}

function fix(desk, path, clue) {
  const word = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const fields = [
    h("label.field", h("span", "Clue"), h("textarea", { name: "clue", rows: 2 }, clue.clue)),
    field("Answer", { ...word, name: "answer", value: clue.answer }),
    field(
      "Other right answers",
      { ...word, name: "also", value: clue.also.join(" ") },
      "With spaces between.",
    ),
    choice("Difficulty", "difficulty", Object.entries(DIFFICULTY_NAMES), String(clue.difficulty)),
  ];
  const warning =
    "Saving closes its reports. A new wording replaces the old in games that are dealt already.";
  askFirst(desk, { title: "Fix this clue", warning, fields, yes: "Save", kind: "primary" }, async (typed) => {
    const change = fixOf(clue, typed);
    if (!change) throw new Error("You have changed nothing. To leave the clue as it is, use Dismiss.");
    const mended = await desk.api.patch(path, change, MENDING_TIMEOUT_MS);
    return `Fixed the clue for ${mended.clue.answer}.${consequences(mended)}`;
  });
}

function retire(desk, path, clue) {
  const question = {
    title: "Retire this clue?",
    subject: `${clue.answer}: ${clue.clue}`,
    warning: `It will not be dealt again. ${DEALT_ALREADY}`,
    yes: "Retire",
  };
  askFirst(desk, question, async () => {
    const mended = await desk.api.post(`${path}/retirement`, {}, MENDING_TIMEOUT_MS);
    return `Retired the clue for ${clue.answer}.${consequences(mended)}`;
  });
}

import { verdictMark } from "../../chain/rows.js";
import { h } from "../../dom.js";
import { duration } from "../../format.js";
import { openDialog } from "../../widgets/dialog.js";
import { shortMoment } from "../due.js";
import { notesOn } from "./grid.js";

/** One pupil's answers, the missed ones first. With `onRemove`, it offers to take them out of the results. */
export function openPupil(player, words, signal, onRemove) {
  const remove = () => {
    close();
    onRemove(player);
  };
  const answers = player.rows.flatMap((row, place) => (row ? [{ ...words[place], ...row }] : []));
  const facts = [
    `${player.right} of ${words.length} right`,
    `started ${shortMoment(player.started_at)}`,
    player.finished_at && `finished ${shortMoment(player.finished_at)}`,
    ...notesOn(player, words.length),
  ];
  const content = [
    // The dialog would otherwise open scrolled to wherever its first button is.
    h("p", { tabindex: "-1", autofocus: true }, facts.filter(Boolean).join(" · ")),
    onRemove && h("button.button", { onclick: remove }, "Remove from results"),
    answers.length > 0
      ? h("ol.rows", answers.sort((a, b) => a.correct - b.correct).map(item))
      : h("p.aside", "No answers yet."),
  ];
  const close = openDialog(player.name, content, signal);
}

function item(row) {
  const said = row.guess === null ? "No answer" : row.guess !== row.answer && `Said ${row.guess}`;
  const facts = [said, duration(row.time_ms)].filter(Boolean).join(" · ");
  return h(
    "li",
    verdictMark(row),
    h(
      ".words",
      h("strong", row.spelling ?? row.answer),
      h("span", { dir: "auto" }, row.clue),
      h("small", facts),
    ),
  );
}

import { h } from "../../dom.js";
import { icon } from "../../widgets/icons.js";
import { isBlank, mend, remove } from "./draft.js";
import { remarksOn } from "./remarks.js";

/** One row's two fields, and what there is to say of it. `moves` take the focus elsewhere. */
export function rowView(editor, id, moves) {
  const noteId = `pack-note-${id}`;
  const cell = (name, next) => ({
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "next",
    "aria-describedby": noteId,
    oninput: ({ target }) => editor.change(mend, id, { [name]: target.value.replaceAll("\n", " ") }),
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      next();
    },
  });
  const answer = h("input.pack-answer", {
    ...cell("answer", () => clue.focus()),
    placeholder: "Answer",
    autocapitalize: "characters",
  });
  const clue = h("textarea", { ...cell("clue", () => moves.after(id)), rows: 1, placeholder: "Clue" });
  const [place, growing] = [h("span.pack-place", { "aria-hidden": "true" }), h(".pack-clue", clue)];
  const note = h("span", { id: noteId });
  const takeIt = () => {
    answer.focus();
    editor.change(mend, id);
  };
  const take = h("button.text-button", { onclick: takeIt }, "Take it anyway");
  const onclick = () => moves.removing(id, () => editor.change(remove, [id]));
  const removing = h("button.icon-button", { onclick }, icon("wrong"));
  const remarks = h("p.pack-note", note, " ", take);
  const element = h("li.pack-row", place, answer, growing, removing, remarks);
  let shown = [];

  function update(row, number, isLast) {
    // A row that is half typed is not at fault yet.
    const isUnderWay =
      !row.wasSkipped && !(row.answer && row.clue) && element.contains(document.activeElement);
    const now = [row, number, isLast, isUnderWay];
    if (now.every((part, n) => part === shown[n])) return;
    shown = now;
    const fault = !isUnderWay && !isBlank(row) && row.reason;
    const name = `${row.wasSkipped ? "skipped row" : "row"} ${number}`;
    for (const [field, value, label] of [
      [answer, row.answer, "Answer"],
      [clue, row.clue, "Clue"],
    ]) {
      if (field.value !== value) field.value = value;
      field.setAttribute("aria-label", `${label}, ${name}`);
      field.setAttribute("aria-invalid", Boolean(fault));
    }
    place.textContent = number;
    growing.dataset.text = row.clue;
    removing.setAttribute("aria-label", `Remove ${name}`);
    removing.hidden = isLast && isBlank(row) && !row.wasSkipped;
    note.textContent = isBlank(row) ? "" : remarksOn(row, fault);
    take.hidden = !(row.isHeld && row.canTake);
    remarks.hidden = !note.textContent;
    element.classList.toggle("is-faulty", Boolean(fault));
    element.classList.toggle("is-mended", Boolean(row.wasSkipped && !row.reason));
  }

  return { element, update, focus: () => answer.focus() };
}

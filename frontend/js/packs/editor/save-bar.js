import { h } from "../../dom.js";
import { counted, number } from "../../format.js";
import { guarded, problemLine } from "../../widgets/forms.js";
import { isUnsaved, playableRows, putBack, unplayableRows } from "./draft.js";

const NOT_KEPT =
  "This browser’s storage is full or blocked. Save before you close or reload this page, or your latest changes will be lost.";

/** Always in view: where the draft stands, what went wrong, and Save. */
export function saveBar(editor, { save, showRow, announce }) {
  const [problem, notKept] = [problemLine(), problemLine()];
  const [count, standing, removed] = [h("strong"), h("small"), h("span")];
  const faults = h("button.text-button", { onclick: showNextFault });
  const restore = async () => {
    const [[, first]] = editor.state().draft.removed;
    editor.change(putBack);
    showRow(first);
  };
  const undo = h(
    "p.pack-undo",
    removed,
    " ",
    h("button.text-button", { onclick: guarded(problem, restore) }, "Undo"),
  );
  const element = h(
    ".pack-bar",
    notKept,
    problem,
    undo,
    h(".words", h("span", count, " ", faults), standing),
    h("button.button.primary", { onclick: guarded(problem, save) }, "Save pack"),
  );
  let [lastFault, before] = [null, editor.state().draft];

  function showNextFault() {
    const rows = unplayableRows(editor.state().draft);
    const next = rows[(rows.findIndex((row) => row.id === lastFault) + 1) % rows.length];
    lastFault = next.id;
    showRow(next);
  }

  function update(state) {
    const { draft, isKept } = state;
    const unplayable = unplayableRows(draft).length;
    count.textContent = counted(playableRows(draft).length, "word");
    faults.textContent = `${number(unplayable)} to mend`;
    faults.hidden = !unplayable;
    standing.textContent = standingOf(state);
    if (isKept === Boolean(notKept.textContent)) notKept.textContent = isKept ? "" : NOT_KEPT;
    undo.hidden = !draft.removed;
    if (draft.removed) removed.textContent = `Removed ${nameOf(draft.removed)}.`;
    if (draft.removed && draft.removed !== before.removed) announce(removed.textContent);
    if (!draft.isChecked && before.isChecked && !problem.matches(".is-waiting")) problem.textContent = "";
    before = draft;
  }

  return { element, update };
}

const nameOf = (removed) =>
  (removed.length === 1 && removed[0][1].answer.slice(0, 20)) || counted(removed.length, "row");

function standingOf({ draft, isKept, isSaving, checkFailure }) {
  if (isSaving) return "Saving…";
  if (checkFailure) return `Not checked. ${checkFailure}`;
  if (!isUnsaved(draft)) return draft.pack ? "No changes to save" : "Nothing to save yet";
  return isKept ? "Draft kept on this device" : "Not saved";
}

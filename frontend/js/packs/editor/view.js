import { h } from "../../dom.js";
import { counted, number } from "../../format.js";
import { confirmFirst } from "../../widgets/dialog.js";
import { field } from "../../widgets/forms.js";
import { isUnsaved, LONGEST_NAME, MOST_ROWS, playableRows, remove, rename } from "./draft.js";
import { intake } from "./intake.js";
import { listReport, outcomeOf } from "./list-report.js";
import { sentence } from "./remarks.js";
import { rowList } from "./row-list.js";
import { saveBar } from "./save-bar.js";
import { saveWithConsent, usualName } from "./saving.js";
import { staircasePreview } from "./staircase.js";

// Long enough for the click that moved the focus to land before a remark shifts the rows.
const AFTER_CLICK_MS = 300;

/** The editor's page. `onSaved` gets `{pack, leftOut}`, and `onDiscard` is asked to start again. */
export function editorView(app, editor, { title, notice, onSaved, onDiscard, signal }) {
  const { announce } = app;
  const draft = () => editor.state().draft;
  const showRow = (row) => (row.wasSkipped ? skipped : words).focus(row.id);

  const naming = field("Name of the pack", {
    maxlength: LONGEST_NAME,
    placeholder: usualName(),
    autocomplete: "off",
    dir: "auto",
    oninput: ({ target }) => editor.change(rename, target.value),
  });
  const ways = intake(editor, { onAdded, signal });
  const report = listReport(editor, { announce, signal, onTakenOut: ways.focus });
  const wordsHeading = h("h2", { tabindex: "-1" });
  const onEmptied = () => wordsHeading.focus();
  const skipped = rowList(editor, { label: "skipped rows", pageSize: 10, onEmptied });
  const words = rowList(editor, { label: "words", pageSize: 60, onEmptied });
  const staircase = staircasePreview();
  const bar = saveBar(editor, { save, showRow, announce });

  const stillSkipped = () => draft().rows.filter((row) => row.wasSkipped && row.reason);
  const removeSkipped = () => {
    const ids = stillSkipped().map((row) => row.id);
    editor.change(remove, ids);
    onEmptied();
  };
  const skippedHeading = h("h2");
  const clearing = h("button.text-button", { onclick: removeSkipped }, "Remove all");
  const skippedSection = h("section", h(".pack-heading", skippedHeading, clearing), skipped.element);
  const typing = h("button.text-button", { onclick: () => showRow(draft().rows.at(-1)) }, "Type a row");
  const full = h("p.aside", `A pack holds ${number(MOST_ROWS)} rows, and this one is full.`);
  const discarding = h("button.text-button", { onclick: askToDiscard });
  const element = h(
    ".page.pack-editor",
    { onfocusout: () => setTimeout(() => signal.aborted || update(editor.state()), AFTER_CLICK_MS) },
    h("p.kicker", h("a", { href: "/packs" }, "Packs")),
    h(".pack-heading", h("h1", title), discarding),
    notice && h("p.notice", notice),
    h(
      ".pack-columns",
      h(".pack-start", naming, report.element, ways.element, skippedSection),
      staircase.element,
      h("section.pack-words", h(".pack-heading", wordsHeading, typing), words.element, full),
    ),
    bar.element,
  );
  let before = draft();

  function onAdded(isAllWell) {
    if (signal.aborted || !draft().list) return;
    announce(`${outcomeOf(draft().list)}.`);
    if (isAllWell && !document.activeElement.closest(".pack-row, dialog")) report.focus();
  }

  async function save() {
    const saved = await saveWithConsent(app, editor, { showRow, showBox: ways.focus, signal });
    if (saved) await onSaved(saved);
  }

  function askToDiscard() {
    const warning = draft().pack
      ? "The pack stays as it was last saved."
      : `Its ${counted(playableRows(draft()).length, "word")} will be lost.`;
    const question = { title: `${discarding.textContent}?`, warning, yes: "Discard", no: "Keep editing" };
    confirmFirst(question, onDiscard, signal);
  }

  /** A screen reader hears the verdict on a row that was mended, which comes after the typing. */
  function speakVerdicts(rows) {
    const was = new Map(before.rows.filter((row) => row.isMended).map((row) => [row.id, row.reason]));
    const changed = rows.filter((row) => was.has(row.id) && was.get(row.id) !== row.reason);
    for (const { answer, clue, reason } of changed.slice(0, 3))
      if (answer && clue) announce(`${answer}: ${reason ? sentence(reason) : "in the pack."}`);
  }

  function update(state) {
    const { name, rows, pack, list } = state.draft;
    const input = naming.querySelector("input");
    if (input.value !== name) input.value = name;
    const [wereSkipped, toMend] = [rows.filter((row) => row.wasSkipped), stillSkipped().length];
    skippedSection.hidden = !wereSkipped.length;
    skippedHeading.textContent = toMend ? "Skipped" : "Mended";
    clearing.hidden = toMend < 2;
    skipped.update(wereSkipped);
    wordsHeading.textContent = pack || list ? "Words" : "Or type them";
    words.update(rows.filter((row) => !row.wasSkipped));
    full.hidden = rows.length < MOST_ROWS;
    typing.hidden = !full.hidden || !(pack || list);
    discarding.textContent = pack ? "Discard changes" : "Discard draft";
    discarding.classList.toggle("is-idle", !isUnsaved(state.draft) || state.isSaving);
    element.classList.toggle("is-by-hand", !pack && !list);
    staircase.update(state.draft.staircase, playableRows(state.draft).length);
    for (const part of [ways, report, bar]) part.update(state);
    speakVerdicts(rows);
    before = state.draft;
  }

  update(editor.state());
  if (!signal.aborted) signal.addEventListener("abort", editor.watch(update));
  return element;
}

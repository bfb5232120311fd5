// This tab's editors. They outlive their screens, so a draft survives a visit to another page even
// where the browser will store nothing.
import { isUnsaved, newDraft } from "./draft.js";
import { createEditor } from "./editor.js";
import { newKey, packServer } from "./server.js";
import { createDraftStorage, slotOf, slotOfKey } from "./storage.js";

const storage = createDraftStorage(() => localStorage);
const editors = new Set();
const editorOf = (slot) => [...editors].find((editor) => slotOf(editor.state().draft) === slot);

/** Fires `closed`, with the slot as its detail, when another tab saves or discards a draft. */
export const otherTabs = new EventTarget();

function later(work, ms) {
  const timer = setTimeout(work, ms);
  return () => clearTimeout(timer);
}

export function unsavedDraft(slot) {
  const draft = editorOf(slot)?.state().draft ?? storage.read(slot);
  return draft && isUnsaved(draft) ? draft : null;
}

export function unsavedDrafts() {
  const slots = [...storage.slots(), ...[...editors].map((editor) => slotOf(editor.state().draft))];
  return [...new Set(slots)].map(unsavedDraft).filter(Boolean);
}

export function dropDraft(slot) {
  editorOf(slot)?.flush();
  editors.delete(editorOf(slot));
  storage.drop(slot);
}

/** Another account's unsaved changes stay. A new pack's draft is whoever's has the device. */
export function dropDraftsOf(name) {
  for (const draft of unsavedDrafts()) if (!draft.pack || draft.pack.owner === name) dropDraft(slotOf(draft));
}

/** The editor of what is unsaved in `slot`; else a new one, of `pack` or of nothing. */
export function openEditor(app, slot, pack) {
  const [open, unsaved] = [editorOf(slot), unsavedDraft(slot)];
  if (open && (unsaved || open.state().reading)) return open;
  editors.delete(open);
  const parts = { server: packServer(app), storage, later, newKey };
  const editor = createEditor(unsaved ?? newDraft(newKey(), pack), parts);
  editors.add(editor);
  return editor;
}

function followOtherTabs(slot) {
  const editor = editorOf(slot);
  if (!editor) return;
  const [draft, { isKept, isSaving }] = [storage.read(slot), editor.state()];
  if (draft) editor.follow(draft);
  else if (isKept && !isSaving) {
    editors.delete(editor);
    otherTabs.dispatchEvent(new CustomEvent("closed", { detail: slot }));
  }
}

addEventListener("storage", ({ key }) => followOtherTabs(slotOfKey(key)));
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const draft of unsavedDrafts()) followOtherTabs(slotOf(draft));
});

function flush() {
  for (const editor of editors) editor.flush();
}

for (const event of ["blur", "pagehide"]) addEventListener(event, flush);
document.addEventListener("visibilitychange", flush);
addEventListener("beforeunload", (event) => {
  flush();
  if ([...editors].some((editor) => !editor.state().isKept)) event.preventDefault();
});

// What a person is asked on the way from Save to a stored pack.
import { h } from "../../dom.js";
import { counted, number } from "../../format.js";
import { openDialog } from "../../widgets/dialog.js";
import { ensureAccount } from "./account-dialog.js";
import { playableRows, unplayableRows } from "./draft.js";

const LISTED = 5;

export const usualName = () =>
  `Words of ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;

/** Resolves to `{pack, leftOut}`, or to null if they thought better of it. */
export async function saveWithConsent(app, editor, { showRow, showBox, signal }) {
  const draft = await editor.settled();
  const [playable, unplayable] = [playableRows(draft), unplayableRows(draft)];
  if (draft.box.trim()) {
    showBox();
    throw new Error("The text in the box is not in the pack yet. Choose “Add these”, or clear it.");
  }
  if (!playable.length) {
    if (unplayable.length) showRow(unplayable[0]);
    throw new Error(
      unplayable.length ? "No row can be played yet. Mend one first." : "Add some words first.",
    );
  }
  if (unplayable.length) {
    const answer = await askAboutUnplayable(unplayable, playable.length, signal);
    if (answer === "mend") showRow(unplayable[0]);
    if (answer !== "save") return null;
  }
  if (!(await ensureAccount(app, signal))) return null;
  const pack = await saveSomewhere(editor, draft, draft.pack, signal);
  return pack && { pack, leftOut: unplayable.length };
}

async function saveSomewhere(editor, draft, target, signal) {
  try {
    return await editor.save(draft, draft.name.trim() || usualName(), target);
  } catch (error) {
    if (error.isPassing) throw new Error(`It may not be saved. ${error.message} It is safe to save again.`);
    const isGone = target && error.status === 404;
    if (!isGone && error.code !== "pack_changed") throw new Error(`Not saved. ${error.message}`);
    const answer = await (isGone ? askAboutGone(signal) : askAboutNewer(Boolean(target), signal));
    if (!answer) return null;
    // With no version, the last save wins.
    if (answer === "replace") return saveSomewhere(editor, draft, { id: target.id }, signal);
    // The draft's own key may be that of the very pack which is to be left alone.
    return saveSomewhere(editor, { ...draft, key: `${draft.key}+` }, null, signal);
  }
}

function askAboutUnplayable(rows, playable, signal) {
  const item = (row) => h("li", h("strong", h("bdi", row.answer.trim() || row.clue)), `: ${row.reason}`);
  const them = rows.length === 1 ? "it" : "them";
  const content = [
    h("ul.pack-left-out", rows.slice(0, LISTED).map(item)),
    rows.length > LISTED && h("p", `And ${number(rows.length - LISTED)} more.`),
    h("p", `If you save now, the pack has ${counted(playable, "word")} and the rest is not kept.`),
  ];
  const answers = { mend: `Mend ${them}`, save: `Save without ${them}` };
  return ask(`${counted(rows.length, "row")} would be left out`, content, answers, signal);
}

function askAboutNewer(canReplace, signal) {
  const why =
    "It was saved after you began these changes, in another tab, on another device, or by a save whose reply was lost.";
  const answers = { ...(canReplace && { replace: "Replace that version" }), copy: "Keep both" };
  return ask("There is a newer version of this pack", h("p", why), answers, signal);
}

function askAboutGone(signal) {
  const why = "It was deleted, or it belongs to another account. Your rows are all still here.";
  return ask("This pack is gone", h("p", why), { copy: "Save as a new pack" }, signal);
}

/** Resolves to the key of the chosen answer, or to null, once the dialog has given the focus back. */
function ask(title, content, answers, signal) {
  if (signal.aborted) return null;
  return new Promise((resolve) => {
    let chosen = null;
    const buttons = Object.entries(answers).map(([key, label], place, all) => {
      const onclick = () => {
        chosen = key;
        close();
      };
      return h(place === all.length - 1 ? "button.button.primary" : "button.button", { onclick }, label);
    });
    const close = openDialog(title, [content, h(".actions", buttons)], signal, () => resolve(chosen));
  });
}

import { h } from "../dom.js";
import { counted } from "../format.js";
import { isUnsaved } from "../packs/editor/draft.js";
import { openEditor, otherTabs, unsavedDraft } from "../packs/editor/open-drafts.js";
import { packServer } from "../packs/editor/server.js";
import { NEW } from "../packs/editor/storage.js";
import { editorView } from "../packs/editor/view.js";
import { setHomework } from "../packs/homework-dialog.js";
import { section } from "../widgets/figures.js";
import { shareLink } from "../widgets/share-link.js";
import { empty } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";

const CLOSED_ELSEWHERE = "The draft that was here was saved or discarded in another tab.";
const CHANGED_MEANWHILE = "The pack was saved, but not what you changed while it was on its way. Save again.";

export async function screen(app, { id, query, handed, signal }) {
  const { api, router, session } = app;
  if (handed?.pack) return savedScreen(app, handed, signal);
  const styles = ["packs", "pack-editor"].map(loadStyles);
  const [{ making }, me] = await Promise.all([api.get("/packs"), session.me(), ...styles]);
  if (!making) return turnedOff(unsavedDraft(id));
  const pack = id === NEW ? null : await loadPack(app, id, me?.user.name);
  // A phone may reload the tab while its owner is away sending the link.
  if (pack && query.has("saved")) return savedScreen(app, { pack }, signal);
  const unsaved = unsavedDraft(id);
  const editor = openEditor(app, id, pack);

  async function onSaved(saved) {
    if (signal.aborted) return;
    const path = `/packs/${saved.pack.id}`;
    if (!isUnsaved(editor.state().draft)) return router.go(`${path}?saved`, saved, { replace: true });
    await router.go(path, { notice: CHANGED_MEANWHILE }, { replace: true });
    app.announce(CHANGED_MEANWHILE);
  }

  function onDiscard() {
    editor.discard(pack);
    router.go(pack || id === NEW ? location.pathname : "/packs", null, { replace: true });
  }

  const onClosed = ({ detail }) =>
    detail === id && router.go(location.pathname, { notice: CLOSED_ELSEWHERE });
  otherTabs.addEventListener("closed", onClosed, { signal });
  const title = id === NEW ? "Make a pack" : "Edit the pack";
  const notice = handed?.notice ?? (unsaved && noticeOf(unsaved, pack));
  return { title, element: editorView(app, editor, { title, notice, onSaved, onDiscard, signal }) };
}

/** Null for a pack that was deleted while its owner had changes to it, which can still be saved. */
async function loadPack(app, id, name) {
  return packServer(app)
    .get(id)
    .catch((error) => {
      if (error.status === 404 && name && unsavedDraft(id)?.pack.owner === name) return null;
      throw error;
    });
}

function noticeOf(draft, pack) {
  if (!draft.pack) return "Your draft is as you left it.";
  if (!pack)
    return "This pack was deleted, but your unsaved changes to it are here. Save them as a new pack.";
  const isBehind = draft.pack.version !== pack.version;
  return `These are your unsaved changes.${isBehind ? " The pack has been saved elsewhere since." : ""}`;
}

function savedScreen(app, { pack, leftOut }, signal) {
  const size = counted(pack.clues.length, "word");
  const element = h(
    ".page",
    h("p.kicker", "Saved"),
    h("h1", h("bdi", pack.name)),
    h(
      "p",
      `${size}${leftOut ? `; ${counted(leftOut, "row")} left out` : ""}. `,
      "Anyone with this link can play, with no account.",
    ),
    shareLink(pack.path, pack.name),
    section(
      "Want to see who missed what?",
      h("p", "Homework has a link of its own, which asks for a name and shows you every answer."),
      h("button.button", { onclick: () => setHomework(app, pack, signal) }, "Set homework"),
    ),
    section(
      "More",
      h(
        ".actions",
        h("a.button", { href: pack.path }, "Play it"),
        h("a.button", { href: `/packs/${pack.id}` }, "Edit"),
        h("a.button", { href: "/packs" }, "My packs"),
      ),
    ),
  );
  return { title: pack.name, element, shown: () => app.announce("The pack is saved.") };
}

function turnedOff(draft) {
  const why =
    "The host of this server has turned off making and changing packs. Those that exist can be played.";
  const element = h(
    ".page",
    h("h1", "Pack-making is off"),
    draft && h("p.notice", "Your unsaved draft stays on this device, in case it is turned on again."),
    empty(why, h("a.button", { href: "/packs" }, "See the packs")),
  );
  return { title: "Pack-making is off", element };
}

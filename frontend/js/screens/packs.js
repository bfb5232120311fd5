import { h } from "../dom.js";
import { counted } from "../format.js";
import { filledRows } from "../packs/editor/draft.js";
import { unsavedDrafts } from "../packs/editor/open-drafts.js";
import { slotOf } from "../packs/editor/storage.js";
import { homeworkItem, packItem } from "../packs/owned.js";
import { section } from "../widgets/figures.js";
import { empty } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";

const PITCH = "Paste a list of words and clues, and get a link that a whole class can play.";
const TURNED_OFF = "The host of this server has turned off making and changing packs.";

export async function screen(app, { signal }) {
  const { api, session } = app;
  const [{ packs, making }, me] = await Promise.all([api.get("/packs"), session.me(), loadStyles("packs")]);
  const hasAccount = Boolean(me?.user.name);
  const own = me ? await api.get("/me/packs") : { packs: [], assignments: [] };
  const listed = packs.filter((pack) => pack.clues > 0);
  const isMine = ({ pack }) =>
    !pack || pack.owner === me?.user.name || own.packs.some(({ id }) => id === pack.id);
  const drafts = making ? unsavedDrafts().filter(isMine) : [];
  const make = making && h("a.button.primary", { href: "/packs/new" }, "Make a pack");
  const logIn = !hasAccount && h("a.button", { href: "/account?tab=login&then=/packs" }, "Log in");
  const list = (items, item) =>
    h(
      "ul.pack-list",
      items.map((one) => item(app, one, { making, signal })),
    );
  const element = h(
    ".page",
    h(".pack-heading", h("h1", "Packs"), own.packs.length > 0 && make),
    !making && h("p.notice", TURNED_OFF),
    drafts.length > 0 && h(".cards", drafts.map(draftCard)),
    own.packs.length > 0
      ? section("My packs", list(own.packs, packItem))
      : (making || !listed.length) &&
          h(
            ".pack-none",
            empty(making ? PITCH : "There are no packs to play.", ...[make, logIn].filter(Boolean)),
          ),
    own.assignments.length > 0 && section("My homework", list(own.assignments, homeworkItem)),
    listed.length > 0 && section("From the host", h(".cards", listed.map(listedCard))),
  );
  return { title: "Packs", element };
}

function draftCard(draft) {
  const what = draft.pack ? "Unsaved changes" : "Unsaved draft";
  return h(
    "a.card.pack-draft",
    { href: `/packs/${slotOf(draft)}` },
    h("strong", h("bdi", draft.name.trim() || "A new pack")),
    h("span", `${what} · ${counted(filledRows(draft).length, "row")} · Carry on`),
  );
}

const listedCard = ({ name, clues, path }) =>
  h("a.card", { href: path }, h("strong", h("bdi", name)), h("span", counted(clues, "word")));

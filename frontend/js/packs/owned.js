// A person's own packs and homework, each with what can be done to it.
import { h } from "../dom.js";
import { counted } from "../format.js";
import { playWithAClass } from "../rooms/class/setup.js";
import { openDialog } from "../widgets/dialog.js";
import { form, guarded, problemLine } from "../widgets/forms.js";
import { shareLink } from "../widgets/share-link.js";
import { gone } from "../widgets/states.js";
import { moment } from "./due.js";
import { clueBody, LONGEST_NAME } from "./editor/draft.js";
import { dropDraft } from "./editor/open-drafts.js";
import { newKey, packServer } from "./editor/server.js";
import { setHomework } from "./homework-dialog.js";

const COPY = " (copy)";

const shortDay = (time) =>
  new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });

/** Each control is named with its pack, since a screen reader may list them out of place. */
const controlsFor = (name) => (selector, label, attributes) =>
  h(selector, { ...attributes, "aria-label": `${label}: ${name}` }, label);

export function packItem(app, pack, { making, signal }) {
  const { api, router } = app;
  const [problem, control, copyKey] = [problemLine(), controlsFor(pack.name), newKey()];

  async function copy() {
    const server = packServer(app);
    const { clues } = await server.get(pack.id);
    const stem = [...pack.name].slice(0, LONGEST_NAME - COPY.length).join("");
    const made = await server.create({ name: stem + COPY, clues: clues.map(clueBody), key: copyKey });
    if (!signal.aborted) await router.go("/packs", null, { notice: `Copied as ${made.name}.` });
  }

  // Fetched by the page, since a link's download would fail without a word.
  async function download() {
    const href = URL.createObjectURL(await api.file(`/packs/${pack.id}/clues.csv`));
    h("a", { href, download: `${pack.name}.csv` }).click();
  }

  const erase = () =>
    askToDelete(app, signal, {
      kind: "pack",
      name: pack.name,
      warning: pack.taken_down
        ? "You will no longer be able to export it."
        : "Its link will stop working. Homework that you have set from it stays, with its results.",
      path: `/packs/${pack.id}`,
      onDeleted: () => dropDraft(pack.id),
    });
  if (pack.taken_down) {
    return h(
      "li",
      h("h3", h("bdi", pack.name)),
      takenDown(pack, "Its link and its homework no longer work, and it cannot be changed."),
      h(
        ".actions",
        control("button.button", "Export", { onclick: guarded(problem, download) }),
        h(".pack-minor", control("button.text-button", "Delete", { onclick: erase })),
      ),
      problem,
    );
  }
  const homework = () => setHomework(app, pack, signal, () => router.show());
  return h(
    "li",
    h("h3", h("a", { href: pack.path }, h("bdi", pack.name))),
    h("small", `${counted(pack.clues, "word")} · saved ${shortDay(pack.changed_at)}`),
    h(
      ".actions",
      control("button.button", "Share", { onclick: () => share(pack.name, pack.path, signal) }),
      control("button.button", "Set homework", { onclick: homework }),
      control("button.button", "Play with a class", { onclick: () => playWithAClass(app, pack, signal) }),
      h(
        ".pack-minor",
        making && control("a.text-button", "Edit", { href: `/packs/${pack.id}` }),
        making && control("button.text-button", "Copy", { onclick: guarded(problem, copy) }),
        control("button.text-button", "Export", { onclick: guarded(problem, download) }),
        control("button.text-button", "Delete", { onclick: erase }),
      ),
    ),
    problem,
  );
}

export function homeworkItem(app, homework, { signal }) {
  const { id, title, pack, path, due, takers, words } = homework;
  const control = controlsFor(title);
  const results = takers ? `, and the answers of ${counted(takers, "pupil")} will be lost` : "";
  const erase = () =>
    askToDelete(app, signal, {
      kind: "homework",
      name: title,
      warning: `Its link will stop working${results}.`,
      path: `/assignments/${id}`,
    });
  const facts = [
    counted(words, "word"),
    `set ${shortDay(homework.created_at)}`,
    due && `due ${moment(due)}`,
    takers ? `begun by ${counted(takers, "pupil")}` : "no results yet",
  ];
  return h(
    "li",
    h("h3", h("bdi", title)),
    h("small", pack !== title && [h("bdi", pack), " · "], facts.filter(Boolean).join(" · ")),
    homework.taken_down && takenDown(homework, "Pupils can no longer open it."),
    h(
      ".actions",
      control("a.button", "Results", { href: `${path}/results` }),
      !homework.taken_down &&
        control("button.button", "Share", { onclick: () => share(title, path, signal) }),
      h(".pack-minor", control("button.text-button", "Delete", { onclick: erase })),
    ),
  );
}

const takenDown = ({ taken_down: reason }, effect) =>
  h("p.notice", h("strong", "Taken down by the host: "), h("q", { dir: "auto" }, reason), ` ${effect}`);

function share(title, path, signal) {
  openDialog(title, [h("p", "Anyone with this link can play."), shareLink(path, title)], signal);
}

function askToDelete({ api, router }, signal, { kind, name, warning, path, onDeleted }) {
  async function erase() {
    await api.remove(path).catch(gone(`This ${kind} is deleted already, or is not yours. Reload the page.`));
    onDeleted?.();
    if (!signal.aborted) await router.go("/packs", null, { notice: `Deleted ${name}.` });
  }
  const keep = h("button.button", { type: "button", autofocus: true, onclick: () => close() }, "Keep it");
  const choices = form([], `Delete ${kind}`, erase, "danger");
  choices.append(h(".actions", keep, choices.lastChild));
  const close = openDialog(
    `Delete this ${kind}?`,
    [h("p", h("strong", h("bdi", name))), h("p", warning), choices],
    signal,
  );
}

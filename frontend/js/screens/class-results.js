import { h } from "../dom.js";
import { counted } from "../format.js";
import { moment } from "../packs/due.js";
import { downloadCsv } from "../packs/results/download.js";
import { createReport } from "../packs/results/report.js";
import { openDialog } from "../widgets/dialog.js";
import { form, guarded, problemLine } from "../widgets/forms.js";
import { gone } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";

const NOT_YOURS = "Only whoever hosted this game can see its results. Or they have been deleted.";

export async function screen(app, { id, signal }) {
  const { api, router, session } = app;
  const [path, code] = [`/classes/${id}`, id.split("-")[0]];
  const [file, me, room] = await Promise.all([
    api.file(`${path}/results`).catch(gone(NOT_YOURS)),
    session.me(),
    api.get(`/rooms/${code}`).catch(() => null),
    loadStyles("homework"),
    loadStyles("results"),
  ]);
  const results = JSON.parse(await file.text());
  const [report, problem] = [createReport(app, signal), problemLine()];
  report.update(results);

  const download = guarded(problem, () => downloadCsv(api, `${path}/results`, results.title));
  async function erase() {
    await api.remove(path);
    await router.go("/rooms", null, { replace: true, notice: "The results were deleted." });
  }
  const askToDelete = () =>
    openDialog(
      "Delete these results?",
      [h("p", "They cannot be brought back."), form([], "Delete results", erase, "danger")],
      signal,
    );
  const playedAt = results.players[0]?.started_at;
  const element = h(
    ".page.results-page",
    h("p.kicker", "Class game results"),
    h("h1", h("bdi", results.title)),
    h("p.byline", counted(results.words.length, "word"), playedAt && ` · ${moment(playedAt)}`),
    !me?.user.name &&
      h(
        "p.aside.on-screen",
        "As a guest, you can open these results only in this browser. ",
        h("a", { href: `/account?then=/class/${id}` }, "Sign up"),
        " to keep them for good.",
      ),
    h(
      ".actions",
      room?.can_manage && h("a.button.primary", { href: `/room/${code}` }, "Back to the room"),
      h("button.button", { onclick: () => print() }, "Print"),
      h("button.button", { onclick: download }, "Download CSV"),
      h("button.button", { onclick: askToDelete }, "Delete"),
    ),
    problem,
    report.element,
  );
  return { title: `${results.title} · Results`, element };
}

import { h, setChildren } from "../../dom.js";
import { counted } from "../../format.js";
import { guarded, problemLine } from "../../widgets/forms.js";
import { shareLink } from "../../widgets/share-link.js";
import { empty, gone } from "../../widgets/states.js";
import { loadStyles } from "../../widgets/styles.js";
import { moment, shortMoment } from "../due.js";
import { changeHomework } from "../homework-dialog.js";
import { shareButton } from "../sharing.js";
import { downloadCsv } from "./download.js";
import { askToRemove } from "./removing.js";
import { createReport } from "./report.js";

const NOT_YOURS = "Only the account that set this homework can see its results. Or it has been deleted.";
const REMOVED_UNSEEN = "They are removed, but the results could not be read again. Close this and refresh.";

export async function resultsScreen(app, { id, signal }) {
  const path = `/assignments/${id}/results`;
  // As a file, which is given longer: a thousand pupils' answers are megabytes.
  const load = async () => JSON.parse(await (await app.api.file(path).catch(gone(NOT_YOURS))).text());
  const [first] = await Promise.all([load(), loadStyles("homework"), loadStyles("results")]);
  const link = { path: `/h/${id}`, name: first.title };
  const report = createReport(app, signal, (taker) => askToRemove(taker, () => remove(taker), signal));
  const [problem, asOf] = [problemLine(), h("span", { role: "status" })];
  const [heading, dueNote, body] = [h("bdi"), h("span"), h("")];
  let latest;

  const refresh = guarded(problem, async () => show(await load()));
  const download = guarded(problem, () => downloadCsv(app.api, path, latest.title));
  const needTakers = [
    h("button.button", { onclick: () => print() }, "Print"),
    h("button.button", { onclick: download }, "Download CSV"),
    shareButton("Pupils’ link", link, signal),
  ];

  const change = () =>
    changeHomework(app, { ...latest, id }, signal, () => signal.aborted || app.router.show());

  async function remove(taker) {
    await app.api.delete(`/assignments/${id}/takers/${taker.id}`);
    // Read again, since "Same name" may no longer hold of another.
    show(await load().catch(() => Promise.reject(new Error(REMOVED_UNSEEN))));
    app.announce(`Removed ${taker.name}.`);
  }

  function show(results) {
    latest = results;
    heading.textContent = results.title;
    dueNote.textContent = results.due ? ` · due ${moment(results.due)}` : "";
    const hasTakers = results.players.length > 0;
    asOf.textContent = `as of ${shortMoment(Date.now())}`;
    for (const button of needTakers) button.hidden = !hasTakers;
    if (hasTakers) report.update(results);
    const content = hasTakers ? report.element : waiting;
    if (body.firstChild !== content) setChildren(body, content);
  }

  const waiting = h(
    ".no-takers",
    empty("No results yet. Give your class this link."),
    shareLink(link.path, link.name),
  );
  show(first);
  const element = h(
    ".page.results-page",
    h("p.kicker", "Homework results"),
    h("h1", heading),
    h("p.byline", counted(first.words.length, "word"), dueNote, " · ", asOf),
    h(
      ".actions",
      h("button.button.primary", { onclick: refresh }, "Refresh"),
      needTakers,
      h("button.button", { onclick: change }, "Change title or due date"),
    ),
    problem,
    body,
  );
  return { title: `${first.title} · Results`, element };
}

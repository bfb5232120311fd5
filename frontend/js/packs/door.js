import { startButton, startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { counted } from "../format.js";
import { complaintLine } from "../widgets/complaint.js";
import { section } from "../widgets/figures.js";
import { field, form, problemLine } from "../widgets/forms.js";
import { gone } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";
import { moment } from "./due.js";
import { howToPlay } from "./explainer.js";

const GONE =
  "There is no homework at this link. Ask your teacher: it may have been deleted, or the link cut short.";

/** Where a pupil begins homework, or comes back to it. Several may share the device, each by name. */
export async function doorScreen(app, { id, signal }) {
  await Promise.all([app.session.me(), loadStyles("homework")]);
  const homework = await app.api.get(`/assignments/${id}`).catch(gone(GONE));
  const { title, by, words, due, attempts } = homework;
  const isNew = attempts.length === 0;
  const element = h(
    ".page.door",
    h("p.kicker", "Homework"),
    h("h1", h("bdi", title)),
    h("p.byline", counted(words, "word"), by && [" · set by ", h("bdi", by)]),
    due && deadline(homework),
    homework.yours && ownersNote(id),
    isNew ? newcomer(app, homework) : returning(app, homework),
    isNew && howToPlay(),
    !homework.yours &&
      complaintLine(app, { what: "homework", subject: title, path: `/assignments/${id}/reports` }, signal),
  );
  return { title, element };
}

const optionsFor = ({ id }, name) => ({ mode: "assignment", assignment: id, name, by_name: true });

function deadline({ due, is_late: isLate }) {
  const when = h("strong", moment(due));
  return isLate
    ? h("p.receipt", "It was due on ", when, ". It can still be done, and will be marked late.")
    : h("p", "Due on ", when, ".");
}

const ownersNote = (id) =>
  h(
    ".receipt.owners-note",
    h("p", "You set this. If you try it, your go is listed with the pupils’."),
    h("a.button", { href: `/h/${id}/results` }, "See the results"),
  );

function newcomer(app, homework) {
  if (homework.is_full) return h("p.receipt", "This homework is full. Ask your teacher for a new link.");
  // Never filled in: the last name on this device may well be someone else's.
  const attributes = {
    name: "name",
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
    dir: "auto",
  };
  const name = field("Your name", attributes, "So that your teacher knows it is you.");
  name.control.spellcheck = false;
  name.control.complaint = () => complaint(name.control.value, homework.attempts);
  return [
    form(name, "Start", (values) => startGame(app, optionsFor(homework, values.name))),
    h(
      "ul.terms",
      h("li", h("strong", "Your first go is the one that counts."), " You get one try at each word."),
      h(
        "li",
        "There is no clock and there are no hints. You can take a break, and carry on later on this device.",
      ),
      h("li", "Your teacher sees your name, your answers, when you started and how long you took."),
    ),
  ];
}

const plain = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

function complaint(name, attempts) {
  if (!plain(name)) return "Type your name first.";
  const same = attempts.find((attempt) => plain(attempt.name) === plain(name));
  return (
    same && `${same.name} has already started here. If that is you, look above. If not, add your last name.`
  );
}

function returning(app, homework) {
  const problem = problemLine();
  const another = section(
    "Someone else’s turn",
    h("p", "The work above stays saved."),
    newcomer(app, homework),
  );
  another.hidden = true;
  const onclick = () => {
    [another.hidden, swap.hidden] = [false, true];
    another.querySelector("input")?.focus();
  };
  const swap = h("button.button", { onclick }, "I am someone else");
  const cards = homework.attempts.map((attempt) => attemptCard(app, homework, attempt, problem));
  return [h("ol.attempts", cards), problem, swap, another];
}

function attemptCard(app, homework, { game, name, status, turn, right, late }, problem) {
  const { words, attempts } = homework;
  const start = (kind, label) => startButton(app, kind, label, optionsFor(homework, name), problem);
  const card = (state, ...ways) => h("li", h("h2", h("bdi", name)), state, h(".actions", ways));
  if (status === "playing") {
    const label = h("span", "Carry on as ", h("bdi", name));
    return card(
      [
        h("p", `${turn} of ${words} done, and saved. Not handed in yet.`),
        h(".track", { vars: { full: turn / words } }, h("i")),
      ],
      start(attempts.length === 1 ? "button.primary" : "button", label),
    );
  }
  const outcome = turn < words ? `Ended after ${turn} of ${words}` : `Handed in${late ? " late" : ""}`;
  return card(
    h("p", h("strong", `${outcome}.`), ` ${right} of ${words} right. Another go will not count.`),
    h("a.button", { href: `/game/${game}` }, "See my answers"),
    start("button", "Practise again"),
  );
}

import { startButton, startGame } from "../chain/start.js";
import { h } from "../dom.js";
import { counted } from "../format.js";
import { complaintLine } from "../widgets/complaint.js";
import { confirmFirst } from "../widgets/dialog.js";
import { field, form, problemLine } from "../widgets/forms.js";
import { gone } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";
import { moment } from "./due.js";
import { howToPlay } from "./explainer.js";
import { attemptOf, currentAttempt, handTo, nextPupil } from "./shared-device.js";

const GONE =
  "There is no homework at this link. Ask your teacher: it may have been deleted, or the link cut short.";

/** Where a pupil begins homework, or comes back to it. Several may share the device, each by name. */
export async function doorScreen(app, { id, signal }) {
  await Promise.all([app.session.me(), loadStyles("homework")]);
  const homework = await app.api.get(`/assignments/${id}`).catch(gone(GONE));
  const { title, by, words, due } = homework;
  const attempt = currentAttempt(app.preferences, homework);
  const element = h(
    ".page.door",
    h("p.kicker", "Homework"),
    h("h1", h("bdi", title)),
    h("p.byline", counted(words, "word"), by && [" · set by ", h("bdi", by)]),
    due && deadline(homework),
    homework.yours && ownersNote(id),
    attempt ? returning(app, homework, attempt) : [askName(app, homework, signal), howToPlay()],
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

function askName(app, homework, signal) {
  const { attempts, is_full: isFull } = homework;
  if (isFull && attempts.length === 0)
    return h("p.receipt", "This homework is full. Ask your teacher for a new link.");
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
  name.control.complaint = () => !name.control.value.trim() && "Type your name first.";
  function enter(values) {
    const begun = attemptOf(values.name, attempts);
    if (begun) return askIfReturning(app, homework, begun, signal);
    if (attempts.length > 0) handTo(app.preferences, homework.id);
    return startGame(app, optionsFor(homework, values.name));
  }
  return [
    form(name, "Start", enter),
    attempts.length > 0 && earlierPupils(attempts),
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

/** Two pupils may have one name, and must not end up in one attempt. */
function askIfReturning({ preferences, router }, homework, { name }, signal) {
  const question = {
    title: "Is this your work?",
    warning: `${name} has already started on this device. If that is someone else, add your last name.`,
    yes: `I am ${name}`,
    no: "No, it is not",
  };
  const comeBack = () => {
    handTo(preferences, homework.id, name);
    router.show();
  };
  confirmFirst(question, comeBack, signal);
}

const earlierPupils = (attempts) =>
  h(
    "p.receipt",
    "Saved on this device: ",
    attempts.map(({ name }, place) => [place > 0 && ", ", h("bdi", name)]),
    ". To go back to your own work, type your name again.",
  );

function returning(app, homework, { game, name, status, turn, right, late, listed }) {
  const { id, words } = homework;
  const problem = problemLine();
  const start = (kind, label) => startButton(app, kind, label, optionsFor(homework, name), problem);
  const card = (state, ...ways) => [
    h(".attempt", h("h2", h("bdi", name)), state, h(".actions", ways)),
    problem,
    h("button.button", { onclick: () => nextPupil(app, id) }, "I am someone else"),
  ];
  if (!listed) {
    return card(
      [
        h("p", h("strong", "Your teacher removed this go from the results."), " It does not count."),
        h("p", "To hand the homework in, choose “I am someone else” and give another form of your name."),
      ],
      h("a.button", { href: `/game/${game}` }, status === "playing" ? "Finish it anyway" : "See my answers"),
    );
  }
  if (status === "playing") {
    return card(
      [
        h("p", `${turn} of ${words} done, and saved. Not handed in yet.`),
        h(".track", { vars: { full: turn / words } }, h("i")),
      ],
      start("button.primary", h("span", "Carry on as ", h("bdi", name))),
    );
  }
  const outcome = turn < words ? `Ended after ${turn} of ${words}` : `Handed in${late ? " late" : ""}`;
  return card(
    h("p", h("strong", `${outcome}.`), ` ${right} of ${words} right. Another go will not count.`),
    h("a.button", { href: `/game/${game}` }, "See my answers"),
    start("button", "Practise again"),
  );
}

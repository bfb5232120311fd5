// Reporting another player's pack, homework or name to the host.
import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { choice, field, form } from "./forms.js";
import { icon } from "./icons.js";

const THANKS = "Thank you. The host will see your report.";
const REASONS = [
  ["offensive", "Offensive"],
  ["personal", "Personal details"],
  ["impersonation", "Pretends to be someone"],
  ["spam", "Spam"],
  ["other", "Something else"],
];

/** `what` is a noun, `subject` its name, and `path` where the report goes, with any `body`. */
export function askForComplaint({ api, session, announce }, { what, subject, path, body }, signal, onSent) {
  const fields = [
    choice("What is the matter?", "reason", REASONS, "offensive"),
    field("A note for the host (optional)", { name: "note", maxlength: 300, autocomplete: "off" }),
  ];
  async function send(values) {
    await session.asPlayer(() => api.post(path, { ...body, ...values }));
    close();
    onSent();
    announce(THANKS);
  }
  const content = [
    h("p", h("strong", h("bdi", subject))),
    form(fields, "Send report", send),
    h("p.aside", "It goes to the host of this site. No one is told who sent it."),
  ];
  const close = openDialog(`Report this ${what}`, content, signal);
}

export const quietButton = (label, onclick) => h("button.quiet-button", { onclick }, icon("flag"), label);

/** A quiet line for the foot of a page. */
export function complaintLine(app, about, signal) {
  const thank = () => line.replaceChildren(h("span.thanks", THANKS));
  const line = h(
    "p.aside",
    quietButton(`Report this ${about.what}`, () => askForComplaint(app, about, signal, thank)),
  );
  return line;
}

/** A flag to stand beside an account's name. */
export function nameFlag(app, name, signal) {
  const about = { what: "name", subject: name, path: "/name-reports", body: { name } };
  const thank = () => flag.replaceWith(h("small.thanks", " Reported to the host"));
  const onclick = () => askForComplaint(app, about, signal, thank);
  const flag = h(
    "button.icon-button.name-flag",
    { "aria-label": `Report the name ${name}`, onclick },
    icon("flag"),
  );
  return flag;
}

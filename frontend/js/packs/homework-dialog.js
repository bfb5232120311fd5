import { h, setChildren } from "../dom.js";
import { counted, number } from "../format.js";
import { openDialog } from "../widgets/dialog.js";
import { field, form } from "../widgets/forms.js";
import { shareLink } from "../widgets/share-link.js";
import { loadStyles } from "../widgets/styles.js";
import { dueValues, moment, readDue } from "./due.js";

const MOST_WORDS = 50;

/**
 * Ask for a title and a due date, set the homework, and show its link. `pack` is {id, name, clues},
 * with its clues listed or counted. `onSet` is called when the dialog closes, if homework was set.
 */
export function setHomework({ api, session, announce }, pack, signal, onSet) {
  loadStyles("homework").catch(() => {}); // It works unstyled.
  const nextKey = retryKeys();
  let isSet = false;

  async function send(values) {
    const body = { title: values.title.trim() || pack.name, due: readDue(values, new Date()) };
    const { path } = await session.asPlayer(() =>
      api.post(`/packs/${pack.id}/assignments`, { ...body, key: nextKey(body) }),
    );
    isSet = true;
    setChildren(content, handOut(path, body));
    content.querySelector("button").focus();
    announce("The homework is set.");
  }

  const fields = homeworkFields(pack.name, null, "Optional. Late work is still taken, and marked late.");
  const content = h(
    ".homework-dialog",
    h("p", terms(pack.clues.length ?? pack.clues)),
    form(fields, "Set homework", send),
  );
  openDialog("Homework", content, signal, () => isSet && !signal.aborted && onSet?.());
}

/** Ask for another title or due date, which may be past. */
export function changeHomework({ api }, { id, title, due }, signal, onChanged) {
  const before = dueValues(due);

  async function send(values) {
    if (!values.title.trim()) throw new Error("Give it a title.");
    // What is untouched is not sent: another tab may have changed it, and a time keeps its seconds.
    const body = values.title === title ? {} : { title: values.title };
    if (values.date !== before.date || values.time !== before.time) body.due = readDue(values);
    await api.patch(`/assignments/${id}`, body);
    close();
    onChanged();
  }

  const fields = homeworkFields(title, due, "Who is marked late follows this, also for work that is in.");
  const close = openDialog("Change homework", h(".homework-dialog", form(fields, "Save", send)), signal);
}

function homeworkFields(title, due, note) {
  const values = dueValues(due);
  const date = field("Due date", { name: "date", type: "date", value: values.date });
  const time = field("Time", { name: "time", type: "time", value: values.time });
  for (const input of [date.control, time.control])
    input.complaint = () => input.validity.badInput && "Finish the due date and time, or clear them.";
  // Not every phone's date picker can be emptied.
  const clear = () => Object.assign(date.control, { value: "" });
  return [
    field("Title", { name: "title", value: title, maxlength: 40, autocomplete: "off", dir: "auto" }),
    h(".due-fields", date, time, h("small", note)),
    due && h("button.button", { type: "button", onclick: clear }, "Clear the due date"),
  ];
}

function terms(size) {
  const words =
    size > MOST_WORDS
      ? `${MOST_WORDS} of the ${number(size)} words, those that you have set least often`
      : counted(size, "word");
  return `Everyone gets the same ${words}, with no clock and no hints. Pupils need no account.`;
}

const handOut = (path, { title, due }) => [
  h(
    "p",
    h("strong", h("bdi", title)),
    ` is set${due ? `, due ${moment(due)}` : ""}. Give your class this link.`,
  ),
  shareLink(path, title),
  h("a.button", { href: `${path}/results` }, "See the results"),
];

/** The same key for the same body, so that trying again after a lost reply sets nothing twice. */
function retryKeys() {
  const keys = new Map();
  return (body) => {
    const sent = JSON.stringify(body);
    if (!keys.has(sent)) keys.set(sent, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    return keys.get(sent);
  };
}

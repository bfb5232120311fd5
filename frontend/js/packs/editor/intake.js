import { h } from "../../dom.js";
import { problemLine } from "../../widgets/forms.js";
import { filledRows, typeInBox } from "./draft.js";
import { outcomeOf } from "./list-report.js";

const LARGEST_FILE = 5 * 1024 * 1024;
const EXAMPLE = "volcano, A mountain that erupts\nglacier, A slow river of ice";
const DOCUMENT = /\.(docx?|odt|pages|rtf|pdf|pptx?|odp)$/i;

const isList = (text) => /\S\s*[\n\t]\s*\S/.test(text);

/** The ways in for many rows at once: a box to paste into, a file, and a paste or drop anywhere. */
export function intake(editor, { onAdded, signal }) {
  const [problem, status] = [problemLine(), h("p.status.aside", { role: "status" })];
  const [label, earlier] = [h("span"), h("ul.pack-earlier", { "aria-label": "Also added" })];
  const box = h("textarea", { rows: 4, spellcheck: "false", dir: "auto", oninput });
  const reading = h(
    "button.button.primary",
    { onclick: () => editor.state().reading || addBox() },
    "Add these",
  );
  const chooser = h("input", { type: "file", multiple: true, hidden: true, onchange: onChosen });
  const help = h(
    "p.aside",
    "An answer and its clue on each line. Or drop a file here: a spreadsheet, a Quizlet or Anki export, or a crossword.",
  );
  const element = h(
    ".pack-intake",
    earlier,
    h("label.field", label, box),
    help,
    h(".actions", reading, h("button.button", { onclick: () => chooser.click() }, "Choose a file"), chooser),
    status,
    problem,
  );

  /** Each of `sources` gives a list or fails. One that fails does not stop the rest. */
  async function add(...sources) {
    problem.textContent = "";
    earlier.replaceChildren();
    let last = null;
    for (const { name, open } of sources) {
      try {
        await editor.add(await open());
        // The report is of the latest list alone.
        if (last)
          earlier.append(h("li", h("bdi", last.name), `: ${outcomeOf(last)}. ${last.warnings.join(" ")}`));
        last = editor.state().draft.list;
        onAdded(!problem.textContent);
      } catch (error) {
        const cause = name && !error.message.includes(name) ? `${name}: ${error.message}` : error.message;
        problem.textContent = `${problem.textContent} ${cause}`.trim();
        problem.scrollIntoView({ block: "nearest" });
      }
    }
  }

  const addText = (text) => add({ open: () => ({ text }) });
  const addBox = () => addText(editor.state().draft.box);
  const addFiles = (files) =>
    add(...[...files].map((file) => ({ name: file.name, open: () => originOf(file) })));

  // A phone's keyboard pastes as if it typed, so a paste is told by its size.
  function oninput({ inputType }) {
    const wasEmpty = !editor.state().draft.box.trim();
    editor.change(typeInBox, box.value);
    if (!box.value.trim()) problem.textContent = "";
    else if (wasEmpty && (inputType === "insertFromPaste" || isList(box.value))) addBox();
  }

  function onChosen() {
    addFiles(chooser.files);
    chooser.value = "";
  }

  /** Through the box if it is free, so that a list which is refused can be put right there. */
  function addLoose(text) {
    if (!editor.state().draft.box.trim()) editor.change(typeInBox, text);
    addText(text);
  }

  function onPaste(event) {
    const { files } = event.clipboardData;
    // A spreadsheet copies a picture of its cells along with their text.
    const text = event.clipboardData.getData("text/plain");
    const field = event.target.closest?.("input, textarea");
    const isForField = field && (field === box || field.value || !isList(text));
    if (document.querySelector("dialog[open]") || (text ? isForField : !files.length)) return;
    event.preventDefault();
    if (text) addLoose(text);
    else addFiles(files);
  }

  function onDrag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.toggle("is-target", event.type === "dragover");
    if (event.type === "drop" && !document.querySelector("dialog[open]")) addFiles(event.dataTransfer.files);
  }

  document.addEventListener("paste", onPaste, { signal });
  for (const name of ["dragover", "dragleave", "drop"]) document.addEventListener(name, onDrag, { signal });

  function update({ draft, reading: lists }) {
    const hasRows = Boolean(draft.pack) || draft.list !== null || filledRows(draft).length > 0;
    label.textContent = hasRows ? "Paste more" : "Paste your list";
    // Not when rows are typed: the fields below would jump at the first letter.
    const isCompact = Boolean(draft.pack || draft.list);
    element.classList.toggle("is-compact", isCompact && !draft.box);
    box.placeholder = isCompact ? "answer, clue" : EXAMPLE;
    // A box turns every line ending into \n, and setting its text would move the cursor.
    if (box.value !== draft.box.replace(/\r\n?/g, "\n")) box.value = draft.box;
    reading.hidden = !draft.box.trim();
    const doing = lists ? "Reading…" : "";
    if (status.textContent !== doing) status.textContent = doing;
  }

  return { element, update, focus: () => box.focus() };
}

/** Its bytes as a string, which can be kept with the draft and read again another way. */
async function originOf(file) {
  if (DOCUMENT.test(file.name))
    throw new Error("A document cannot be read here. Open it, copy the list, and paste it in the box.");
  if (file.size > LARGEST_FILE) {
    const megabytes = Math.ceil((10 * file.size) / 1024 / 1024) / 10;
    throw new Error(`It is ${megabytes} MB, and a file can be 5 MB at most.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error("It could not be opened. If it is a folder, choose the files in it.");
  });
  const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join("");
  return { name: file.name, bytes };
}

import { h, setChildren } from "../../dom.js";
import { counted, number } from "../../format.js";
import { confirmFirst } from "../../widgets/dialog.js";
import { problemLine } from "../../widgets/forms.js";
import { mendsOfList, remove, rowsOfList } from "./draft.js";

const ENCODINGS = {
  cp1252: "Western European (Windows)",
  "mac-roman": "Western European (Mac)",
  cp850: "Western European (DOS)",
  cp1250: "Central European (Windows)",
  "iso8859-2": "Central European (ISO)",
  cp1257: "Baltic",
  cp1254: "Turkish",
  cp1253: "Greek",
  cp1251: "Cyrillic (Windows)",
  "koi8-r": "Cyrillic (KOI8)",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  cp874: "Thai",
  cp1258: "Vietnamese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  cp932: "Japanese",
  cp949: "Korean",
};

export const outcomeOf = ({ size, skipped }) =>
  `${counted(size - skipped, "row")} taken, ${skipped ? number(skipped) : "none"} skipped`;

/** What became of the latest list, and the other ways to read it. */
export function listReport(editor, { announce, onTakenOut, signal }) {
  const [outcome, warnings, problem] = [h("p", { tabindex: "-1" }), h(".pack-warnings"), problemLine()];
  const sample = h("p.pack-sample");
  const list = () => editor.state().draft.list;
  const swap = h("button.button", { onclick: () => reread({ swap: !list().swap }) }, "Swap columns");
  const takeOut = () => {
    const ids = rowsOfList(editor.state().draft).map((row) => row.id);
    editor.change(remove, ids);
    onTakenOut();
  };
  const encodings = h("select", { onchange: () => reread({ encoding: encodings.value }) });
  const encoding = h("label.field", h("span", "Do the letters look wrong? Read the file as"), encodings);
  const ways = h(".actions", swap, h("button.button", { onclick: takeOut }, "Remove list"));
  const element = h(".pack-report", outcome, sample, warnings, ways, encoding, problem);
  let shown = null;

  function reread(change) {
    const read = async () => {
      problem.textContent = "";
      encodings.value = change.encoding ?? list().encoding;
      try {
        await editor.reread({ swap: list().swap, encoding: list().encoding, ...change });
        announce(`${outcomeOf(list())}.`);
      } catch (error) {
        problem.textContent = error.message;
        encodings.value = list()?.encoding;
      }
    };
    const mends = mendsOfList(editor.state().draft);
    if (!mends) return read();
    encodings.value = list().encoding;
    const warning = `The list will be read again, which undoes what you did to ${number(mends)} of its rows.`;
    confirmFirst({ title: "Lose your mending?", warning, yes: "Read it again", no: "Cancel" }, read, signal);
  }

  function update({ draft }) {
    const rows = rowsOfList(draft);
    element.hidden = !draft.list || (draft.list.size > 0 && !rows.length);
    setChildren(sample, rows.length > 0 && sampleOf(rows, draft.list));
    if (!draft.list || draft.list === shown) return;
    shown = draft.list;
    problem.textContent = "";
    setChildren(outcome, h("bdi", shown.name ?? "Your list"), ": ", h("strong", outcomeOf(shown)), ".");
    setChildren(
      warnings,
      shown.warnings.map((warning) => h("p.notice", warning)),
    );
    swap.hidden = !shown.origin || !shown.canSwap;
    encoding.hidden = !shown.origin || !shown.encoding;
    const names = { [shown.encoding]: shown.encoding, ...ENCODINGS };
    setChildren(
      encodings,
      Object.entries(names).map(([value, name]) =>
        h("option", { value, selected: value === shown.encoding }, name),
      ),
    );
  }

  return { element, update, focus: () => outcome.focus() };
}

/** One row, to judge the columns by; one with accents, where the encoding is in doubt. */
function sampleOf(rows, { encoding }) {
  const accented = encoding && rows.find((row) => /[^ -~]/.test(row.clue));
  const { answer, clue } = accented || (rows.find((row) => !row.reason) ?? rows[0]);
  return [h("strong", answer), " ", clue];
}

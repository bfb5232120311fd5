import { animate, h } from "../dom.js";

/** A box for one word at a time, with a line under it for the verdict. */
export function wordForm({ label, onWord, onInput, extra, signal }) {
  const attributes = {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "send",
  };
  const input = h("input.word", {
    ...attributes,
    maxlength: 40,
    "aria-label": "Your word",
    placeholder: "Word",
    oninput: () => onInput?.(input.value),
  });
  const note = h("p.note", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) onWord(input.value.trim());
  };
  // After a click elsewhere, typing must still land in the box.
  const takeLetter = ({ key, ctrlKey, metaKey, altKey }) => {
    const isLetter = /^[a-z]$/i.test(key) && !(ctrlKey || metaKey || altKey);
    if (isLetter && !document.querySelector("dialog[open]")) input.focus({ preventScroll: true });
  };
  addEventListener("keydown", takeLetter, { signal });
  return {
    element: h(
      "form.word-form",
      { onsubmit },
      h(".word-row", input, h("button.button.primary", label), extra),
      note,
    ),
    input,
    /** On a touch screen the system's keyboard would cover the board. */
    focus: () => matchMedia("(pointer: fine)").matches && input.focus({ preventScroll: true }),
    say(text, kind) {
      note.textContent = text;
      note.dataset.kind = kind;
      if (kind === "wrong") animate(input, "is-refused");
    },
  };
}

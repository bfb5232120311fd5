import { h } from "../dom.js";

// Unicode does not split these into a base letter and a mark.
const UNSPLIT = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH", Ħ: "H", ẞ: "SS" };
const COMMANDS = {
  Enter: "enter",
  Escape: "pass",
  Backspace: "backspace",
  Delete: "delete",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
};
const ONCE_A_PRESS = ["enter", "pass"];
const LONGEST_PASTE = 100;
const COMPOSING_KEY_CODE = 229;

export function plainLetters(text) {
  const letters = text.slice(0, LONGEST_PASTE).normalize("NFKD").toUpperCase();
  return [...letters.replace(/[^A-Z]/gu, (letter) => UNSPLIT[letter] ?? "")];
}

/**
 * Physical typing, as actions: a capital letter or a command's name. Letters come through a real,
 * unseen input, which is the only way to get dead keys, composition and paste right.
 */
export function createTyping(act, signal) {
  const input = h("input.catcher", {
    type: "text",
    inputmode: "none",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": "Your answer",
    oninput: (event) => event.isComposing || drain(),
    oncompositionend: () => drain(),
  });

  function focus() {
    input.focus({ preventScroll: true });
    // A dialog closed by a click gives the focus back but not the caret, without which keys type nothing.
    input.setSelectionRange(input.value.length, input.value.length);
  }

  function drain() {
    const text = input.value;
    input.value = "";
    for (const letter of plainLetters(text)) act(letter);
    if (text === "?") act("hint");
  }

  const isElsewhere = (event) => event.target !== input && event.target.closest?.("dialog, input, textarea");

  function onKey(event) {
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE || isElsewhere(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (["Enter", " "].includes(event.key) && event.target.closest?.("button, a")) return;
    const command = COMMANDS[event.key];
    if (command) {
      event.preventDefault();
      if (!(event.repeat && ONCE_A_PRESS.includes(command))) act(command);
    }
    if (command || event.key.length === 1 || event.key === "Dead") focus();
  }

  function onPaste(event) {
    if (isElsewhere(event)) return;
    event.preventDefault();
    for (const letter of plainLetters(event.clipboardData.getData("text"))) act(letter);
  }

  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", onPaste, { signal });
  return { input, focus };
}

import { animate, h } from "../dom.js";
import { keyboard, showKeysWhenWanted } from "../widgets/keyboard.js";
import { createTyping } from "../widgets/typing.js";
import { spokenCursor, spokenRow } from "./speech.js";

const LONG_CLUE = 90;
const EDITS = ["backspace", "delete", "left", "right", "home", "end"];
const TROUBLES = { down: "Connection lost. Trying again…", slow: "Waiting for the server…" };

/** What every play `screen` has: the clue, a note under it, ways to answer, and word of the connection. */
export function createPrompt(app, screen, act, signal) {
  const typing = createTyping(act, signal);
  const [about, clue, note] = [h("p.about"), h("p.clue", { dir: "auto" }), h("p.note")];
  const spelled = h("p.unseen");
  const trouble = h("p.trouble", { role: "alert" });
  let verdict = { line: "", kind: "" };
  showKeysWhenWanted(screen, app.preferences, signal);

  function showNote({ line, kind }) {
    note.textContent = line;
    note.dataset.kind = kind;
  }

  return {
    element: h(".prompt", about, clue, note, spelled, typing.input),
    keyboard: keyboard(act),
    trouble,
    focus: typing.focus,

    button(kind, action, label, key) {
      const onclick = () => {
        typing.focus();
        act(action);
      };
      return h(
        `button.button.${kind}`,
        { type: "button", onclick },
        label,
        key && h("kbd", { "aria-hidden": "true" }, key),
      );
    },

    showClue(current, facts) {
      const spoken = spokenRow(current);
      about.textContent = facts.filter(Boolean).join(" · ");
      clue.textContent = current.clue;
      clue.classList.toggle("is-long", current.clue.length > LONG_CLUE);
      typing.input.setAttribute("aria-description", spoken);
      animate(clue, "is-new");
      app.announce(spoken);
    },

    showEntry(entry, remark = entry.remark) {
      spelled.textContent = `Your row: ${entry.letters.map((letter) => letter || "blank").join(", ")}`;
      showNote(remark ? { line: remark, kind: "remark" } : verdict);
    },

    speakEdit(action, entry) {
      if (EDITS.includes(action)) app.announce(spokenCursor(entry));
    },

    /** It stays until the next one, except while there is something to remark on. */
    showVerdict(latest) {
      verdict = latest;
      showNote(verdict);
      app.announce(verdict.spoken ?? verdict.line);
    },

    refuse(line) {
      if (line !== note.textContent) showNote({ line, kind: "wrong" });
      app.announce(line);
    },

    showConnection(isSending, kind) {
      screen.classList.toggle("is-sending", isSending);
      const text = TROUBLES[kind] ?? "";
      if (trouble.textContent !== text) trouble.textContent = text;
    },
  };
}

import { animate, h } from "../dom.js";
import { counted, DIFFICULTY_NAMES, gameName } from "../format.js";
import { keyboard, showKeysWhenWanted } from "../widgets/keyboard.js";
import { createTyping } from "../widgets/typing.js";
import { createHud } from "./hud.js";
import { PASS_MS } from "./machine.js";
import { spokenCursor, spokenRow } from "./speech.js";
import { createStage } from "./stage.js";
import { lastVerdict } from "./verdict.js";

const LONG_CLUE = 90;
const EDITS = ["backspace", "delete", "left", "right", "home", "end"];
const TROUBLES = { down: "Connection lost. Trying again…", slow: "Waiting for the server…" };

/** All that a game in play shows. What the player does goes to `act`. */
export function createView(app, first, panel, act, signal) {
  const isTimed = first.remaining_ms !== null;
  const typing = createTyping(act, signal);
  const hud = createHud(app, isTimed);
  const stage = createStage((cell) => act({ cell }), signal);
  const [about, clue, note] = [h("p.about"), h("p.clue", { dir: "auto" }), h("p.note")];
  const spelled = h("p.unseen");
  const trouble = h("p.trouble", { role: "alert" });
  let verdict = { line: "", kind: "" };

  const button = (kind, action, label, key) => {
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
  };
  const controls = h(
    ".controls",
    button("quit", "quit", isTimed ? "Quit" : "Finish"),
    !isTimed && button("hint", "hint", "Hint", "?"),
    button("pass", "pass", isTimed ? `Pass −${PASS_MS / 1000} s` : "Pass", "Esc"),
    button("answer.primary", "enter", "Answer", "Enter"),
  );
  const prompt = h(".prompt", about, clue, note, spelled, typing.input);
  const parts = [
    hud.element,
    panel?.element,
    hud.flags,
    trouble,
    stage.element,
    prompt,
    controls,
    keyboard(act),
  ];
  const element = h(".play", h("h1.unseen", gameName(first)), parts);
  showKeysWhenWanted(element, app.preferences, signal);

  function showNote({ line, kind }) {
    note.textContent = line;
    note.dataset.kind = kind;
  }

  return {
    element,
    focus: typing.focus,
    setBest: hud.setBest,

    showRow(game) {
      const { current } = game;
      const spoken = spokenRow(current);
      stage.show(game.rows, current);
      about.textContent = `${first.replay ? "Replay · " : ""}Row ${game.turn + 1} · ${counted(current.length, "letter")} · ${DIFFICULTY_NAMES[current.difficulty]}`;
      clue.textContent = current.clue;
      clue.classList.toggle("is-long", current.clue.length > LONG_CLUE);
      typing.input.setAttribute("aria-description", spoken);
      animate(clue, "is-new");
      hud.show(game);
      app.announce(spoken);
    },

    showEntry(entry) {
      stage.showEntry(entry);
      spelled.textContent = `Your row: ${entry.letters.map((letter) => letter || "blank").join(", ")}`;
      showNote(entry.remark ? { line: entry.remark, kind: "remark" } : verdict);
    },

    speakEdit(action, entry) {
      if (EDITS.includes(action)) app.announce(spokenCursor(entry));
    },

    showResult(game) {
      verdict = lastVerdict(game);
      app.announce(verdict.spoken);
      app.sound(verdict.kind === "passed" ? "pass" : verdict.kind);
      hud.showChange(verdict.change, verdict.kind);
    },

    showTime(game, leftMs, sinceAskedMs) {
      if (isTimed) hud.showTime(leftMs);
      panel?.showTime?.(game, game.elapsed_ms + sinceAskedMs);
    },

    refuse(line) {
      stage.shake();
      if (line !== note.textContent) showNote({ line, kind: "wrong" });
      app.announce(line);
    },

    showConnection(isSending, kind) {
      element.classList.toggle("is-sending", isSending);
      const text = TROUBLES[kind] ?? "";
      if (trouble.textContent !== text) trouble.textContent = text;
    },
  };
}

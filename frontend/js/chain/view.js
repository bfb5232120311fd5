import { animate, h } from "../dom.js";
import { counted, DIFFICULTY_NAMES, gameName } from "../format.js";
import { keyboard, showKeysWhenWanted } from "../widgets/keyboard.js";
import { createTyping } from "../widgets/typing.js";
import { createHud } from "./hud.js";
import { secondsWon, verdictOf } from "./rows.js";
import { spokenRow, verdictSentence } from "./speech.js";
import { createStage } from "./stage.js";

const LONG_CLUE = 90;
const PASS_SECONDS = 3;

/** All that a game in play shows. What the player does goes to `act`. */
export function createView(app, first, panel, act, signal) {
  const isTimed = first.remaining_ms !== null;
  const typing = createTyping(act, signal);
  const hud = createHud(app, isTimed);
  const stage = createStage((cell) => act({ cell }), signal);
  const [about, clue, note] = [h("p.about"), h("p.clue", { dir: "auto" }), h("p.note")];
  const spelled = h("p.unseen");
  const trouble = h("p.trouble", { role: "alert" });
  let verdict = { text: "", kind: "" };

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
    button("pass", "pass", isTimed ? `Pass −${PASS_SECONDS} s` : "Pass", "Esc"),
    button("answer.primary", "enter", "Answer", "Enter"),
  );
  const prompt = h(".prompt", about, clue, note, spelled, typing.input);
  const parts = [hud.element, panel?.element, trouble, stage.element, prompt, controls, keyboard(act)];
  const element = h(".play", h("h1.unseen", gameName(first)), parts);
  showKeysWhenWanted(element, app.preferences, signal);

  function showNote({ text, kind }) {
    note.textContent = text;
    note.dataset.kind = kind;
  }

  return {
    element,
    focus: typing.focus,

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
      const differs = entry.word && entry.word !== entry.letters.join("");
      showNote(differs ? { text: `Enter answers ${entry.word}`, kind: "aside" } : verdict);
    },

    showResult(rows) {
      const result = { ...rows.at(-1), bonus: isTimed ? secondsWon(rows) : 0 };
      const kind = verdictOf(result);
      verdict = { text: verdictSentence(result), kind };
      app.announce(verdict.text);
      app.sound(kind === "passed" ? "pass" : kind);
      if (isTimed && result.correct) hud.showChange(`+${result.bonus} s`, kind);
      else if (isTimed && kind === "passed") hud.showChange(`−${PASS_SECONDS} s`, kind);
    },

    showTime(game, sinceReplyMs) {
      if (isTimed) hud.showTime(Math.max(game.remaining_ms - sinceReplyMs, 0));
      panel?.showTime?.(game, game.elapsed_ms + sinceReplyMs);
    },

    showSending: (isSending) => element.classList.toggle("is-sending", isSending),

    refuse(text) {
      stage.shake();
      showNote({ text, kind: "wrong" });
      app.announce(text);
    },

    showTrouble(isDown) {
      const text = isDown ? "Connection lost. Trying again…" : "";
      if (trouble.textContent !== text) trouble.textContent = text;
    },
  };
}

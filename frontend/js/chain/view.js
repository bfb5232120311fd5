import { h, setChildren } from "../dom.js";
import { counted, DIFFICULTY_NAMES, gameName } from "../format.js";
import { confirmFirst } from "../widgets/dialog.js";
import { createHud } from "./hud.js";
import { PASS_MS } from "./machine.js";
import { createPrompt } from "./prompt.js";
import { createStage } from "./stage.js";
import { lastVerdict } from "./verdict.js";

/** All that a game in play shows. What the player does goes to `act`. */
export function createView(app, first, panel, act, signal) {
  const isTimed = first.remaining_ms !== null;
  const element = h(".play");
  const prompt = createPrompt(app, element, act, signal);
  const hud = createHud(app, isTimed);
  const stage = createStage((cell) => act({ cell }), signal);
  const controls = h(
    ".controls",
    prompt.button("quit", "quit", isTimed ? "Quit" : "Finish"),
    !isTimed && prompt.button("hint", "hint", "Hint", "?"),
    prompt.button("pass", "pass", isTimed ? `Pass −${PASS_MS / 1000} s` : "Pass", "Esc"),
    prompt.button("answer.primary", "enter", "Answer", "Enter"),
  );
  setChildren(
    element,
    h("h1.unseen", gameName(first)),
    [hud.element, panel?.element, hud.flags, prompt.trouble],
    [stage.element, prompt.element, controls, prompt.keyboard],
  );

  return {
    element,
    focus: prompt.focus,
    speakEdit: prompt.speakEdit,
    showConnection: prompt.showConnection,
    setBest: hud.setBest,

    showRow(game) {
      const { current } = game;
      stage.show(game.rows, current);
      hud.show(game);
      prompt.showClue(current, [
        first.replay && "Replay",
        `Row ${game.turn + 1}`,
        counted(current.length, "letter"),
        DIFFICULTY_NAMES[current.difficulty],
      ]);
    },

    showEntry(entry) {
      stage.showEntry(entry);
      prompt.showEntry(entry);
    },

    showResult(game) {
      const verdict = lastVerdict(game);
      prompt.showVerdict(verdict);
      app.sound(verdict.kind === "passed" ? "pass" : verdict.kind);
      hud.showChange(verdict.change, verdict.kind);
    },

    showTime(game, leftMs, sinceAskedMs) {
      if (isTimed) hud.showTime(leftMs);
      panel?.showTime?.(game, game.elapsed_ms + sinceAskedMs);
    },

    refuse(line) {
      stage.shake();
      prompt.refuse(line);
    },

    askToQuit(quit) {
      const warning = `Your score stands.${isTimed ? " The clock is still running." : ""}`;
      confirmFirst({ title: "End this game?", warning, yes: "End game", no: "Keep playing" }, quit, signal);
    },

    showEnd(_game, leave) {
      app.sound("over");
      leave();
    },
  };
}

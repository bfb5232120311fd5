import { h, setChildren } from "../dom.js";
import { DIFFICULTY_NAMES, gameName } from "../format.js";
import { confirmFirst } from "../widgets/dialog.js";
import { BRIDGES_EXPLAINED, meetsBridges, startsAfresh } from "./bridges.js";
import { createHud, progress } from "./hud.js";
import { PASS_MS } from "./machine.js";
import { createPrompt } from "./prompt.js";
import { answerSize } from "./speech.js";
import { createStage } from "./stage.js";
import { lastVerdict } from "./verdict.js";

/**
 * All that a game in play shows. What the player does goes to `act`. A mode may word the way out
 * as `quitLabel`, and do without hints.
 */
export function createView(app, first, panel, act, signal, { quitLabel, hasHints = true } = {}) {
  const isTimed = first.remaining_ms !== null;
  const element = h(".play");
  const prompt = createPrompt(app, element, act, signal);
  const hud = createHud(app, isTimed, first.total);
  const tip = h("p.bridge-tip", { hidden: true }, BRIDGES_EXPLAINED);
  const stage = createStage((cell) => act({ cell }), signal);
  const controls = h(
    ".controls",
    prompt.button("quit", "quit", quitLabel ?? (isTimed ? "Quit" : "Finish")),
    !isTimed && hasHints && prompt.button("hint", "hint", "Hint", "?"),
    prompt.button("pass", "pass", isTimed ? `Pass −${PASS_MS / 1000} s` : "Pass", "Esc"),
    prompt.button("answer.primary", "enter", "Answer", "Enter"),
  );
  hud.flags.append(tip);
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
        progress(game.turn, first.total),
        answerSize(current),
        !first.total && DIFFICULTY_NAMES[current.difficulty],
      ]);
      if (startsAfresh(current, game.turn)) app.announce("A new start, with no free letters.");
      tip.hidden = !meetsBridges(game);
      if (!tip.hidden) app.announce("Given words are filled in for you. They only link your words.");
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

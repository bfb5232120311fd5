import { createPrompt } from "../chain/prompt.js";
import { createStage } from "../chain/stage.js";
import { h, setChildren } from "../dom.js";
import { counted } from "../format.js";
import { confirmFirst, openDialog } from "../widgets/dialog.js";
import { createCoach } from "./coach.js";
import { markJustEnded } from "./end.js";
import { createFinale } from "./finale.js";
import { createHud } from "./hud.js";
import { flyIn, isStill } from "./motion.js";
import { createRack } from "./rack.js";
import { cost, GIVE_UP_COST_MS, LETTER_COST_MS, TURN_CAP_MS } from "./timing.js";
import { hintVerdict, missVerdict, spokenTiles, summitName, turnVerdict } from "./wording.js";

// Long enough for the row to climb and its ring to be drawn.
const RING_MS = 380;
const CELEBRATION_MS = 1500;

/** All that a Summit in play shows, for `playScreen`. What the player does goes to `send`. */
export function createView(app, first, _panel, send, signal) {
  const element = h(".play.summit-play");
  const prompt = createPrompt(app, element, act, signal);
  const hud = createHud(app);
  const rack = createRack(first.riddle);
  const coach = createCoach(app, prompt.focus);
  const stage = createStage((cell) => act({ cell }), signal);
  const hint = prompt.button("hint", "hint", `Hint ${cost(LETTER_COST_MS)}`, "?");
  const controls = h(
    ".controls",
    prompt.button("quit", "quit", "Leave"),
    hint,
    prompt.button("pass", "pass", `Pass ${cost(GIVE_UP_COST_MS)}`, "Esc"),
    prompt.button("answer.primary", "enter", "Answer", "Enter"),
  );
  setChildren(
    element,
    h("h1.unseen", summitName(first)),
    [hud.element, prompt.trouble, h(".overhead", rack.element, coach.element)],
    [stage.element, prompt.element, controls, prompt.keyboard],
  );
  let shown = null;
  let lastMissed = null;
  let finale = null;

  /** Passing the riddle costs the medal, so one stray key must not do it. */
  function act(action) {
    if (element.inert) return;
    if (action !== "pass" || !finale) return send(action);
    const warning = "You will see its answer, and win no medal.";
    const question = { title: "Give up the riddle?", warning, yes: "Give up", no: "Keep trying" };
    confirmFirst(question, () => send("pass"), signal);
  }

  function openFinale(game) {
    const boxes = rack.slots.map((slot) => slot.getBoundingClientRect());
    finale = createFinale(app, game, prompt, act, signal);
    prompt.element.after(finale.element);
    element.classList.add("is-finale");
    rack.element.hidden = true;
    finale.show(game.current);
    if (shown) for (const [n, slot] of finale.slots.slice(0, shown.turn).entries()) flyIn(slot, boxes[n]);
    app.announce(`Last turn: the riddle. Your tiles: ${spokenTiles(game.tiles)}.`);
  }

  /** Letters that no guess made here has shown: a hint's, or those from before a reload or elsewhere. */
  function explainLetters(game) {
    const known = [lastMissed, shown].filter((earlier) => earlier?.turn === game.turn);
    if (game.misses.length > Math.max(0, ...known.map(({ misses }) => misses.length)))
      prompt.showVerdict({ kind: "wrong", line: `You have tried ${game.misses.join(" and ")}.` });
    else if (game.turn === shown?.turn) prompt.showVerdict(hintVerdict(game));
  }

  function sendToRack(turn) {
    const ring = stage.element.querySelectorAll(".row")[turn].querySelector(".is-ringed");
    const slot = (finale ?? rack).slots[turn];
    if (!ring || isStill()) return;
    ring.classList.add("is-new");
    slot.classList.add("is-awaited");
    setTimeout(() => {
      slot.classList.remove("is-awaited");
      flyIn(slot, ring.getBoundingClientRect());
    }, RING_MS);
  }

  return {
    element,
    focus: prompt.focus,
    speakEdit: prompt.speakEdit,
    showConnection: prompt.showConnection,
    showTime: (game, _leftMs, sinceAskedMs) => hud.showTime(game, sinceAskedMs),

    showRow(game) {
      const { current, turn, riddle } = game;
      if (!shown && !current.finale)
        app.announce(`The riddle, for the last turn: ${riddle.clue} ${counted(riddle.length, "letter")}.`);
      if (game !== lastMissed) explainLetters(game);
      rack.show(game);
      stage.show(game.rows, current.finale ? null : current);
      if (current.finale && !finale) openFinale(game);
      finale?.show(current);
      for (let won = shown?.turn ?? turn; won < turn; won++) sendToRack(won);
      hint.ariaDisabled = String(game.hints_left === 0 || !current.pattern.includes("__"));
      prompt.showClue(current, [
        first.replay && "Replay",
        current.finale ? "The riddle" : `Row ${turn + 1} of ${riddle.length}`,
        counted(current.length, "letter"),
      ]);
      coach.show(game);
      shown = game;
    },

    showEntry(entry) {
      if (finale) return finale.showEntry(entry);
      stage.showEntry(entry);
      prompt.showEntry(entry);
    },

    showResult(game) {
      const verdict = turnVerdict(game, shown.turn);
      prompt.showVerdict(verdict);
      app.sound({ passed: "pass", wrong: "wrong" }[verdict.kind] ?? "right");
    },

    showMiss(game, miss) {
      prompt.showVerdict(missVerdict(game, miss));
      app.sound("wrong");
      // Once the row has been drawn afresh with its new letter.
      queueMicrotask(() => (finale ?? stage).shake());
      lastMissed = game;
    },

    refuse(line) {
      (finale ?? stage).shake();
      prompt.refuse(line);
    },

    askToQuit(quit) {
      const end = () => {
        close();
        quit();
      };
      const content = [
        h("p", `It will wait for you, and this turn counts for ${TURN_CAP_MS / 1000} s at most.`),
        h(
          ".actions",
          h("button.button", { onclick: () => close() }, "Keep playing"),
          h("a.button.primary", { href: "/" }, "Come back later"),
        ),
        h("p", "Or give up every turn that is left and see the answers, with no medal and no streak."),
        h(".actions", h("button.button.danger", { onclick: end }, "End it now")),
      ];
      const close = openDialog("Leave this Summit?", content, signal);
    },

    showEnd(game, leave) {
      if (finale) coach.retire();
      markJustEnded(game);
      app.sound(game.medal ? "won" : "over");
      const answer = game.medal && game.result?.finale && game.result.guess;
      if (!answer || isStill()) return leave();
      element.inert = true;
      hud.showTime({ ...game, rows: [...shown.rows, game.result] }, 0);
      prompt.showConnection(false, null);
      prompt.showVerdict({ kind: "right", line: `Right: ${answer}!` });
      finale.celebrate(answer);
      setTimeout(() => signal.aborted || leave(), CELEBRATION_MS);
    },
  };
}

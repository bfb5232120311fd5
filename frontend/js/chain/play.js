import { h } from "../dom.js";
import { counted, gameName } from "../format.js";
import { createCountdown } from "../widgets/countdown.js";
import { openDialog } from "../widgets/dialog.js";
import { persistently } from "../widgets/retry.js";
import { Entry } from "./entry.js";
import { createView } from "./view.js";

// The server allows one second past the deadline for the network.
const GRACE_MS = 1050;
const DOUBLE_TAP_MS = 300;
const EDITS = {
  backspace: (entry) => entry.backspace(),
  delete: (entry) => entry.delete(),
  left: (entry) => entry.move(-1),
  right: (entry) => entry.move(1),
  home: (entry) => entry.move(-Infinity),
  end: (entry) => entry.move(Infinity),
};

/** A game in play: turns the player's actions into requests, and replies into the view. */
export function playScreen(app, first, signal) {
  const path = `/games/${first.id}`;
  const view = createView(app, first, act, signal);
  const otherTabs = new BroadcastChannel(path);
  const countdown = createCountdown({ onTick, onDoubt: refresh, signal });
  let game = first;
  let entry = null;
  let typedAhead = null; // a list while a move is on its way
  let isRefreshing = false;
  let movesSent = 0;
  let passedAt = -Infinity;

  function act(action) {
    if (action === "quit") return askToQuit();
    if (typedAhead) {
      // A pass or a hint was meant for the row that is going, but letters are for the next.
      if (action !== "pass" && action !== "hint") typedAhead.push(action);
    } else if (action === "enter") answer();
    else if (action === "pass") pass();
    else if (action === "hint") hint();
    else edit(action);
  }

  function edit(action) {
    if (action.cell !== undefined) entry.moveTo(action.cell);
    else if (action in EDITS) EDITS[action](entry);
    else entry.type(action);
    view.showEntry(entry);
  }

  function answer() {
    const missing = entry.letters.filter((letter) => !letter).length;
    if (entry.word) send("guesses", { turn: game.turn, guess: entry.word });
    else if (!entry.isUntouched) view.refuse(`${counted(missing, "letter")} still to fill.`);
  }

  function pass() {
    if (performance.now() - passedAt < DOUBLE_TAP_MS) return;
    passedAt = performance.now();
    send("guesses", { turn: game.turn, pass: true });
  }

  function hint() {
    if (game.remaining_ms === null) send("hints", { turn: game.turn, count: game.current.hints + 1 });
  }

  function askToQuit() {
    const end = () => {
      close();
      send("end");
    };
    const warning =
      game.remaining_ms === null ? "Your score stands." : "Your score stands. The clock is still running.";
    const ways = h(
      ".actions",
      h("button.button", { onclick: () => close() }, "Keep playing"),
      h("button.button.primary", { onclick: end }, "End game"),
    );
    const close = openDialog("End this game?", [h("p", warning), ways], signal);
  }

  /** Every move names its turn, so sending it again after a lost reply cannot score twice. */
  async function send(route, move) {
    typedAhead ??= [];
    movesSent++;
    try {
      const reply = await persistently(
        () => app.api.post(`${path}/${route}`, move),
        view.showTrouble,
        signal,
      );
      if (!signal.aborted) otherTabs.postMessage("moved");
      await accept(reply);
    } catch (error) {
      if (error.status === 422) view.refuse(error.message);
      else await load();
    }
    const waiting = typedAhead ?? [];
    typedAhead = null;
    if (!signal.aborted) waiting.forEach(act);
  }

  async function refresh() {
    if (isRefreshing || typedAhead) return;
    isRefreshing = true;
    await load();
    isRefreshing = false;
  }

  async function load() {
    const sentBefore = movesSent;
    try {
      const reply = await persistently(() => app.api.get(path), view.showTrouble, signal);
      // A move made since would make this reply out of date.
      if (sentBefore === movesSent) await accept(reply);
    } catch {
      if (!signal.aborted) app.router.show();
    }
  }

  async function accept(reply) {
    if (signal.aborted) return;
    if (reply.status === "over") {
      app.sound("over");
      app.router.show(reply.rows && reply);
      return;
    }
    // A retried move can come back from a game that another tab has taken further.
    if (!reply.rows && reply.turn !== game.turn + 1) return load();
    const before = game;
    game = { ...reply, rows: reply.rows ?? [...game.rows, reply.result] };
    if (game.turn > before.turn) view.showResult(game.rows.at(-1));
    if (game.turn !== before.turn || game.current.pattern !== before.current.pattern) openRow();
    countdown.restart();
  }

  function openRow() {
    entry = new Entry(game.current.pattern);
    view.showRow(game);
    view.showEntry(entry);
  }

  function onTick(sinceReplyMs) {
    view.showTime(game, sinceReplyMs);
    if (game.remaining_ms !== null && sinceReplyMs > game.remaining_ms + GRACE_MS) refresh();
  }

  otherTabs.onmessage = refresh;
  signal.addEventListener("abort", () => otherTabs.close());
  addEventListener("offline", () => view.showTrouble(true), { signal });

  return {
    title: gameName(first),
    element: view.element,
    fullScreen: true,
    shown() {
      openRow();
      countdown.restart();
      view.focus();
    },
  };
}

import { gameName } from "../format.js";
import { createCountdown } from "../widgets/countdown.js";
import { confirmFirst } from "../widgets/dialog.js";
import { persistently } from "../widgets/retry.js";
import { Entry } from "./entry.js";
import { spokenCursor } from "./speech.js";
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

/**
 * A game in play: turns the player's actions into requests, and replies into the view. `link` is the
 * way to the game, solo or in a race: {post(route, move), get(), end(reply), quit?(), panel?}.
 */
export function playScreen(app, first, link, signal) {
  const view = createView(app, first, link.panel, act, signal);
  const countdown = createCountdown({ onTick, onDoubt: refresh, signal });
  let game = first;
  let entry = null;
  let typedAhead = null; // a list while a move is on its way
  let isRefreshing = false;
  let wasFrozen = false;
  let hasNews = false;
  let movesSent = 0;
  let passedAt = -Infinity;

  function act(action) {
    if (action === "quit") return (link.quit ?? askToQuit)();
    if (typedAhead) {
      // Letters wait for the next row, but nothing may answer a clue that has not been seen.
      if (!["enter", "pass", "hint"].includes(action)) typedAhead.push(action);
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
    if (action in EDITS) app.announce(spokenCursor(entry));
  }

  function answer() {
    if (entry.word) send("guesses", { turn: game.turn, guess: entry.word });
    else if (!entry.isUntouched) view.refuse(entry.objection());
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
    const warning = `Your score stands.${game.remaining_ms === null ? "" : " The clock is still running."}`;
    confirmFirst(
      { title: "End this game?", warning, yes: "End game", no: "Keep playing" },
      () => send("end"),
      signal,
    );
  }

  /** Every move names its turn, so sending it again after a lost reply cannot score twice. */
  async function send(route, move) {
    typedAhead ??= [];
    wasFrozen = !navigator.onLine;
    movesSent++;
    view.showSending(true);
    try {
      const reply = await persistently(() => link.post(route, move), showTrouble, signal);
      await accept(reply);
    } catch (error) {
      if (error.status === 422) view.refuse(error.message);
      else await load();
    }
    view.showSending(false);
    // Keys pressed at a frozen row are more likely a second try at it than the next answer.
    const waiting = wasFrozen ? [] : (typedAhead ?? []);
    typedAhead = null;
    if (!signal.aborted) waiting.forEach(act);
  }

  function showTrouble(isDown) {
    wasFrozen ||= isDown;
    view.showTrouble(isDown);
  }

  async function refresh() {
    if (isRefreshing || typedAhead) return;
    isRefreshing = true;
    do {
      hasNews = false;
      await load();
    } while (hasNews && !signal.aborted);
    isRefreshing = false;
  }

  async function load() {
    const sentBefore = movesSent;
    try {
      const reply = await persistently(() => link.get(), showTrouble, signal);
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
      link.end(reply);
      return;
    }
    // A retried move can come back from a game that another tab has taken further.
    if (!reply.rows && reply.turn !== game.turn + 1) return load();
    const before = game;
    game = { ...reply, rows: reply.rows ?? [...game.rows, reply.result] };
    if (game.turn > before.turn) view.showResult(game.rows);
    if (game.turn !== before.turn) openRow();
    else if (game.current.pattern !== before.current.pattern) openRow(entry.letters);
    countdown.restart();
  }

  function openRow(typed) {
    entry = new Entry(game.current, typed);
    view.showRow(game);
    view.showEntry(entry);
  }

  function onTick(sinceReplyMs) {
    view.showTime(game, sinceReplyMs);
    if (game.remaining_ms !== null && sinceReplyMs > game.remaining_ms + GRACE_MS) refresh();
  }

  addEventListener("offline", () => view.showTrouble(true), { signal });

  return {
    title: gameName(first),
    element: view.element,
    fullScreen: true,
    /** The game has moved elsewhere, perhaps after a reply that is still on its way was made. */
    refresh() {
      hasNews = true;
      refresh();
    },
    turn: () => game.turn,
    shown() {
      openRow();
      countdown.restart();
      view.focus();
    },
  };
}

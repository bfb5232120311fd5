import { BRIDGES_EXPLAINED, meetsBridges } from "../../chain/bridges.js";
import { Entry } from "../../chain/entry.js";
import { createPrompt } from "../../chain/prompt.js";
import { answerSize } from "../../chain/speech.js";
import { h, setChildren } from "../../dom.js";
import { number, ordinal } from "../../format.js";
import { confirmRequest } from "../../widgets/dialog.js";
import { persistently } from "../../widgets/retry.js";
import { createBoard } from "./board.js";
import { createClock } from "./clock.js";
import { createDraft } from "./draft.js";
import { isRowOpen } from "./facts.js";
import { delivery, verdict } from "./outcome.js";

const LATE_CODES = ["row_closed", "not_playing"];
// The stream tells of one's own answer. If it has not by then, it may have died.
const ECHO_MS = 4000;
const PAUSED = { kind: "paused", title: "Paused", detail: "The clock has stopped. What you typed is kept." };

/** A pupil's phone, from the first row to the last reveal. */
export function pupilRowView(table) {
  const { app, signal } = table;
  const element = h(".play.class-phone");
  const prompt = createPrompt(app, element, act, signal);
  const [board, clock] = [createBoard((cell) => act({ cell })), createClock(table)];
  const [name, score, place] = [h("bdi"), h("dd"), h("dd")];
  const [card, draft] = [h(".class-card"), createDraft(table.room())];
  const controls = h(
    ".controls",
    prompt.button("quit", "quit", "Leave"),
    prompt.button("pass", "pass", "I don’t know", "Esc"),
    prompt.button("answer.primary", "enter", "Answer", "Enter"),
  );
  const meters = h(
    "dl",
    h("", h("dt.own-name", name), score),
    h("", h("dt", "Time"), h("dd", clock.seconds)),
    h("", h("dt", "Place"), place),
  );
  setChildren(
    element,
    [h("h1.unseen", "Class game"), h(".hud", meters, clock.gauge), board.element, prompt.element],
    h(".class-hands", h(".class-keys", controls, prompt.keyboard), card),
  );
  let entry, attempt, shownStep, shownCard;
  let entryTurn = null;

  const mayType = ({ state } = table.room()) => state.phase === "open" && !delivery(state, attempt);

  function act(action) {
    if (action === "quit") return askToLeave();
    if (!mayType() || action === "hint") return;
    if (action === "pass") return send(null);
    if (action === "enter" && entry.word) return send(entry.word);
    const objection = action === "enter" && entry.objection;
    entry = objection ? entry.offerAnother() : entry.press(action);
    board.showEntry(entry);
    prompt.showEntry(entry);
    prompt.speakEdit(action, entry);
    draft.keep(entryTurn, entry.letters);
    if (objection) refuse(entry.remark || objection);
  }

  function refuse(line) {
    board.shake();
    prompt.refuse(line);
  }

  /** An answer names its turn, so sending it again after a lost reply cannot count twice. */
  async function send(guess) {
    const own = { turn: table.room().state.turn, guess, status: "sending" };
    const body = { turn: own.turn, ...(guess ? { guess } : { pass: true }) };
    const post = () => table.postMove(body);
    attempt = own;
    draw();
    try {
      await persistently(post, (isDown) => isDown && mark(own, "retrying"), signal);
      mark(own, "sent");
      setTimeout(() => isUnheardOf(own) && table.refresh(), ECHO_MS);
    } catch (error) {
      if (signal.aborted) return;
      if (error.status !== 422) table.refresh();
      // One that could not get through until then was lost, and not merely slow.
      if (LATE_CODES.includes(error.code)) return own.status === "sending" && mark(own, "late");
      if (attempt !== own) return;
      attempt = null;
      draw();
      if (error.code !== "turn_taken") refuse(`Not sent. ${error.message}`);
    }
  }

  function mark(own, status) {
    own.status = status;
    if (!signal.aborted) draw();
  }

  function isUnheardOf({ turn }) {
    return !signal.aborted && table.room().state.turn === turn && !table.room().state.sent;
  }

  function askToLeave() {
    const content = h("p", "Your answers so far stay in the host’s results.");
    const question = { title: "Leave this game?", content, yes: "Leave game", no: "Keep playing" };
    confirmRequest(question, table.leave, signal);
  }

  const verdictOn = (state, turn) => verdict(state, turn, attempt, entryTurn === turn && entry.word);

  function drawStep(state) {
    const { current, turn, total } = state;
    board.show(state, (played) => verdictOn(state, played).kind);
    if (!current) {
      const { clue, answer } = state.rows[turn];
      prompt.showClue({ clue, pattern: "_".repeat(answer.length) }, [`${turn + 1} of ${total}`]);
      prompt.showVerdict({ line: "", kind: "" });
      app.sound(verdictOn(state, turn).kind === "right" ? "right" : "wrong");
      return;
    }
    // A phone that slept through a reveal has yet to be told.
    const unseen =
      attempt?.turn < turn && shownStep === `${attempt.turn} true` && verdictOn(state, attempt.turn);
    const tip = meetsBridges(state) ? BRIDGES_EXPLAINED : "";
    prompt.showVerdict({ line: unseen ? `Last word: ${unseen.title}` : tip, kind: "plain" });
    prompt.showClue(current, [`${turn + 1} of ${total}`, answerSize(current)]);
    [entry, entryTurn] = [Entry.open(current, draft.letters(turn)), turn];
    board.showEntry(entry);
  }

  function cardFor({ state }) {
    if (isRowOpen(state)) return delivery(state, attempt) ?? (state.phase === "paused" ? PAUSED : null);
    const streak = state.streak > 1 ? `${state.streak} in a row. ` : "";
    const standing = state.score ? `You are ${ordinal(state.place)} of ${state.size}.` : "";
    return { ...verdictOn(state, state.turn), more: streak + standing };
  }

  function drawCard(room) {
    const latest = cardFor(room);
    const lines = latest ? [latest.title, latest.detail, latest.more].filter(Boolean) : [];
    if (lines.join() === shownCard) return;
    shownCard = lines.join();
    element.classList.toggle("has-card", Boolean(latest));
    card.dataset.kind = latest?.kind ?? "";
    setChildren(
      card,
      lines.map((line, number) => h(number ? "p" : "h2", line)),
    );
    if (latest) app.announce(lines.join(" "));
    if (latest?.guess) board.showEntry({ letters: [...latest.guess], cursor: -1 });
    else if (!latest) board.showEntry(entry);
  }

  function draw(room = table.room()) {
    const { state } = room;
    const step = `${state.turn} ${isRowOpen(state)}`;
    if (step !== shownStep) drawStep(state);
    shownStep = step;
    element.classList.toggle("is-paused", state.phase === "paused");
    name.textContent = table.seat(room.you).name;
    score.textContent = number(state.score);
    place.textContent = state.score ? ordinal(state.place) : "–";
    drawCard(room);
  }

  return { element, fullScreen: true, update: draw, tick: clock.tick, shown: prompt.focus };
}

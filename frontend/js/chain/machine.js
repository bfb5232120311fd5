/**
 * A game in play, as a pure function from a state and an event to the next state.
 *
 *   typing --Enter, pass or quit--> waiting --reply--> typing
 *   either --the game has ended--> over
 *   either --the game cannot be read--> lost
 *
 * One `request` counts at a time, and a reply to any other is ignored. Reading the game and asking
 * for a hint go on behind the typing; a move takes their place. In a Summit, a wrong guess may leave
 * the turn open, and hints cost time.
 */
import { SLOW_MS } from "../widgets/countdown.js";
import { Entry } from "./entry.js";

export const PASS_MS = 3000;
// The server allows one second past the deadline for the network.
const GRACE_MS = 1050;
const DOUBLE_TAP_MS = 300;
// No one reads a new clue and begins to answer it this soon after their last key.
const SAME_WORD_MS = 1000;
const COMMANDS = ["enter", "pass", "hint"];

/** `game.askedAt` is when its request was sent. A game that a stream pushed has none. */
export function begin(game, now) {
  const state = {
    phase: "typing",
    now,
    game,
    entry: Entry.open(game.current),
    request: null, // {route, body, since}, with no route to read the game
    move: null, // while waiting: {body, since, keys, lastKeyAt, wasCutOff}
    echo: null, // the rest of a word that was being retyped when its reply came
    refusal: null,
    miss: null, // {guess, isRepeat}: the last wrong guess that left its turn open
    passedAt: -Infinity,
    hintedAt: -Infinity,
    latestTurn: game.turn,
    isInDoubt: !(now - game.askedAt < SLOW_MS),
    isDown: false,
  };
  return checkIfDue(state);
}

export function step(state, event) {
  if (hasEnded(state) || (event.request && event.request !== state.request)) return state;
  return checkIfDue(EVENTS[event.type]({ ...state, now: event.now }, event));
}

/**
 * The least that the server's clock can hold, or null if there is no telling. It was read some time
 * after the request was sent, so we count from then, and a pass is paid for at once.
 */
export function timeLeft({ game, move, now }) {
  if (game.remaining_ms === null || game.askedAt === undefined) return null;
  return Math.max(game.askedAt + game.remaining_ms - now - (move?.body?.pass ? PASS_MS : 0), 0);
}

/** "down", "slow" or null. */
export function trouble({ isDown, move, request, now }) {
  if (isDown) return "down";
  return now - (move ?? request)?.since >= SLOW_MS ? "slow" : null;
}

const hasEnded = ({ phase }) => phase === "over" || phase === "lost";
const hintsCostTime = (game) => game.mode === "summit";

const EVENTS = {
  key: (state, { action }) => (state.move ? hold(state, action) : press(state, action)),
  quit: (state) => play(state, "end"),
  tick: (state) => state,
  doubt: (state) => ({ ...state, isInDoubt: true }),
  news: (state, { turn }) => ({ ...state, latestTurn: Math.max(turn, state.latestTurn) }),

  connection(state, { isDown }) {
    const move = isDown && state.move ? { ...state.move, wasCutOff: true } : state.move;
    return { ...state, isDown, move };
  },

  reply(state, { reply }) {
    const { game, request, now } = state;
    if (reply.status === "over") return { ...state, phase: "over", game: reply, request: null };
    const isMiss = Boolean(reply.result) && !reply.result.answer;
    // A retried move can come back from a game that another tab has taken further.
    if (!reply.rows && reply.turn !== game.turn + (isMiss ? 0 : 1)) return ask(state);
    // If it was the request that was held up, the clock now reads too low.
    const isInDoubt = state.isInDoubt || (Boolean(request.route) && now - reply.askedAt >= SLOW_MS);
    const latest = { ...reply, rows: reply.rows ?? (isMiss ? game.rows : [...game.rows, reply.result]) };
    const next = { ...state, game: latest, entry: entryFor(latest, state), request: null, isInDoubt };
    if (isMiss) {
      const { guess } = reply.result;
      const miss = { guess, isRepeat: game.misses.includes(guess) };
      return resume({ ...next, entry: Entry.open(reply.current), miss }, false);
    }
    if (request.route === "hints" && !hintsCostTime(game)) return hintOnIfKnown(next, state.entry);
    return next.move ? resume(next, Boolean(request.route) && latest.turn === game.turn + 1) : next;
  },

  failure(state, { error }) {
    if (!state.request.route) return { ...state, phase: "lost", request: null };
    return ask([422, 429].includes(error.status) ? refuse(state, error.message) : state);
  },
};

function checkIfDue(state) {
  const { game, now } = state;
  if (hasEnded(state) || state.request) return state;
  const isTimeUp = game.remaining_ms !== null && now > game.askedAt + game.remaining_ms + GRACE_MS;
  return state.isInDoubt || isTimeUp || state.latestTurn > game.turn ? ask(state) : state;
}

const ask = (state, route, body) => ({
  ...state,
  request: { route, body, since: state.now },
  isInDoubt: false,
});
const refuse = (state, text) => ({ ...state, refusal: { text } });

function play(state, route, body) {
  const move = { body, since: state.now, keys: [], wasCutOff: state.isDown, ...state.move };
  return { ...ask(state, route, body), phase: "waiting", move };
}

function press(before, action) {
  const { game, entry, echo, now } = before;
  if (echo && now < echo.until && echo.letters[0] === action) {
    return { ...before, echo: { letters: echo.letters.slice(1), until: now + SAME_WORD_MS } };
  }
  const state = { ...before, echo: null };
  if (!COMMANDS.includes(action)) return { ...state, entry: entry.press(action) };
  if (action === "hint") {
    if (game.remaining_ms !== null || state.request?.route === "hints") return state;
    if (hintsCostTime(game) && now - state.hintedAt < DOUBLE_TAP_MS) return state;
    return hint({ ...state, hintedAt: now });
  }
  if (action === "pass") {
    if (now - state.passedAt < DOUBLE_TAP_MS) return state;
    return play({ ...state, passedAt: now }, "guesses", { turn: game.turn, pass: true });
  }
  if (entry.word) return play(state, "guesses", { turn: game.turn, guess: entry.word });
  if (entry.isUntouched) return state;
  const offered = entry.offerAnother();
  return refuse({ ...state, entry: offered }, offered.objection);
}

function hold(state, action) {
  if (typeof action !== "string") return state;
  return { ...state, move: { ...state.move, keys: [...state.move.keys, action], lastKeyAt: state.now } };
}

/**
 * Letters typed ahead of a quick reply go into the next row, though nothing answers an unseen clue.
 * Those pressed at a row that seemed frozen are a second try at it, and are dropped.
 */
function resume(state, isOwnMove) {
  const { move, now } = state;
  const typing = { ...state, phase: "typing", move: null };
  if (!isOwnMove || move.wasCutOff || now - move.since >= SLOW_MS) return { ...typing, echo: echoOf(state) };
  return move.keys.filter((action) => !COMMANDS.includes(action)).reduce(press, typing);
}

function echoOf({ game, move }) {
  const row = game.rows[move.body?.turn];
  const retyped = move.keys.join("").match(/[A-Z]*$/)[0];
  if (!row || !move.body.guess || !retyped) return null;
  const ways = [move.body.guess, move.body.guess.slice(Math.max(-row.overlap, 0))];
  const word = ways.find((way) => way.startsWith(retyped));
  return word ? { letters: word.slice(retyped.length), until: move.lastKeyAt + SAME_WORD_MS } : null;
}

function entryFor({ turn, current }, { game, entry }) {
  if (turn !== game.turn) return Entry.open(current);
  return current.pattern === game.current.pattern ? entry : Entry.open(current, entry.letters);
}

const hint = (state) => ask(state, "hints", { turn: state.game.turn, count: state.game.current.hints + 1 });

/** Only the server knows whether the letters typed are right, so ask until a hint is news. */
function hintOnIfKnown(state, typed) {
  const { pattern } = state.game.current;
  const place = pattern.indexOf("_") - 1;
  if (typed.letters[place] !== pattern[place]) return state;
  if (pattern.includes("__")) return hint(state);
  return refuse(state, "Right so far. The last letter is yours to find.");
}

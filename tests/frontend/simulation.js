import { begin, step } from "../../frontend/js/chain/machine.js";

export const CHAIN = ["ZAP", "APRON", "ONION", "ONCE", "CELLO", "LOCO", "COCOA", "OATEN", "ENTER", "ERROR"];
const FREE = 2;

/**
 * The server's side of a game: its turns, repeats, hints and clock. A race's moves carry every row.
 * In a Summit, the first two wrong guesses leave the turn open.
 */
export class Server {
  rows = [];
  hints = 0;
  misses = [];
  hasQuit = false;
  #missed = new Set();

  constructor({ summit = false, timed = !summit, race = false } = {}) {
    this.deadline = timed ? 60_000 : null;
    this.race = race;
    this.summit = summit;
  }

  timeLeft(now) {
    return this.deadline === null ? null : Math.max(this.deadline - now, 0);
  }

  isOver(now) {
    return this.hasQuit || this.rows.length === CHAIN.length || now >= (this.deadline ?? Infinity) + 1000;
  }

  get current() {
    const [answer, free] = [CHAIN[this.rows.length], this.rows.length ? FREE : 0];
    const pattern = answer.slice(0, free + this.hints).padEnd(answer.length, "_");
    return { pattern, hints: this.hints, overlap: -free };
  }

  view(now) {
    const isOver = this.isOver(now);
    return {
      status: isOver ? "over" : "playing",
      turn: this.rows.length,
      remaining_ms: this.timeLeft(now),
      current: isOver ? null : this.current,
      rows: [...this.rows],
      ...(this.summit && { mode: "summit", misses: [...this.misses] }),
    };
  }

  /** {reply} or {error}. */
  handle({ route, body }, now) {
    const refused = (status) => ({ error: { status, message: `Refused with ${status}.` } });
    const isMiss = () => this.#missed.has(`${body.turn} ${body.guess}`);
    const isRepeat =
      route === "guesses" && (isMiss() || this.rows[body.turn]?.guess === (body.guess ?? null));
    if (body && !isRepeat) {
      if (this.isOver(now) || body.turn !== this.rows.length) return refused(409);
      if (!(route === "hints" ? this.#hint(body) : this.#move(body, now))) return refused(422);
    }
    this.hasQuit ||= route === "end";
    const { rows, ...view } = this.view(now);
    if (route !== "guesses" || this.race) return { reply: { ...view, rows } };
    return { reply: { ...view, result: isMiss() ? { correct: false, guess: body.guess } : rows[body.turn] } };
  }

  #hint({ count }) {
    if (count - this.hints >= this.current.pattern.match(/_+/)[0].length) return false;
    this.hints = Math.max(count, this.hints);
    return true;
  }

  #move({ turn, guess = null }, now) {
    const { pattern, overlap } = this.current;
    if (guess && !new RegExp(`^${pattern.replaceAll("_", ".")}$`).test(guess)) return false;
    if (this.summit && guess && guess !== CHAIN[turn] && this.misses.length < 2) {
      this.#missed.add(`${turn} ${guess}`);
      this.misses.push(guess);
      if (pattern.includes("__")) this.hints++;
      return true;
    }
    const change = guess === null ? -3000 : guess === CHAIN[turn] ? 14_000 : 0;
    if (change && this.deadline !== null)
      this.deadline = now + Math.min(this.timeLeft(now) + change, 120_000);
    this.rows.push({ guess, answer: CHAIN[turn], overlap });
    this.hints = 0;
    this.misses = [];
    return true;
  }
}

/** The machine and a server, with a network between them that moves only when it is told to. */
export class Simulation {
  now = 0;
  flights = [];
  sent = [];

  constructor(options = {}) {
    this.server = new Server(options);
    this.#enter(begin({ ...this.server.view(0), askedAt: options.race ? undefined : 0 }, 0));
  }

  get row() {
    return this.state.entry.letters.map((letter) => letter || "_").join("");
  }

  dispatch(type, details) {
    this.#enter(step(this.state, { type, now: this.now, ...details }));
    return this;
  }

  press(...actions) {
    for (const action of actions) this.dispatch("key", { action });
    return this;
  }

  wait(ms) {
    this.now += ms;
    return this.dispatch("tick");
  }

  /** A request reaches the server. */
  arrive(flight = this.flights[0]) {
    flight.outcome ??= this.server.handle(flight.request, this.now);
    return this;
  }

  /** Its reply reaches the page. */
  deliver(flight = this.flights[0]) {
    const { request, askedAt } = this.arrive(flight).#land(flight);
    const { reply, error } = flight.outcome;
    this.dispatch("connection", { request, isDown: false });
    if (error) return this.dispatch("failure", { request, error });
    return this.dispatch("reply", { request, reply: { ...reply, askedAt } });
  }

  /** The request or its reply is lost, and the page sends it again if it still counts. */
  lose(flight = this.flights[0]) {
    const { request } = this.#land(flight);
    if (request === this.state.request) this.flights.push({ request, askedAt: this.now });
    return this.dispatch("connection", { request, isDown: true });
  }

  /** Deliver everything. The page must run out of things to ask. */
  settle() {
    for (let replies = 0; this.flights.length; replies++) {
      if (replies > 100) throw new Error("The page keeps asking.");
      this.deliver();
    }
    return this;
  }

  #land(flight) {
    this.flights = this.flights.filter((other) => other !== flight);
    return flight;
  }

  #enter(state) {
    const { request } = state;
    if (request && request !== this.state?.request) {
      this.flights.push({ request, askedAt: this.now });
      this.sent.push(request);
    }
    this.state = state;
  }
}

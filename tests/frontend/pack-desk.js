// An editor with a server, a storage and timers that act only when a test says so.
import { ApiError } from "../../frontend/js/api.js";
import { filledRows, mend, newDraft } from "../../frontend/js/packs/editor/draft.js";
import { createEditor } from "../../frontend/js/packs/editor/editor.js";
import { createDraftStorage } from "../../frontend/js/packs/editor/storage.js";

export const settle = () => new Promise(setImmediate);
export const pairs = (rows) => rows.map(({ answer, clue }) => `${answer.toUpperCase()}=${clue}`);

export function judge(clues) {
  const seen = new Set();
  return clues.map(({ answer: written, clue }) => {
    const answer = written.toUpperCase();
    const isRepeat = seen.size === seen.add(`${answer}=${clue}`).size;
    const reason = !/^[A-Z]{3,}$/.test(answer)
      ? "bad answer"
      : !clue
        ? "no clue"
        : isRepeat
          ? "repeated"
          : null;
    return { answer, reason };
  });
}

/** Lines of `answer=clue`. A clue with "half" in it is skipped for a reason that only its file shows. */
export function preview(text, swap) {
  const rows = text.split("\n").map((line, n) => {
    const [answer, clue] = swap ? line.split("=").reverse() : line.split("=");
    return { answer, clue, line: n + 1 };
  });
  const judged = judge(rows).map(({ answer, reason }, n) => ({
    ...rows[n],
    ...(!reason && { answer }),
    reason: reason ?? (rows[n].clue.includes("half") ? "half of a linked answer" : null),
  }));
  const [clues, skipped] = [judged.filter((row) => !row.reason), judged.filter((row) => row.reason)];
  return { clues, skipped, warnings: [], title: null, can_swap: true, encoding: null };
}

export class Desk {
  flights = [];
  timers = new Set();
  packs = new Map();
  made = new Map();
  room = Infinity;
  keys = 0;

  constructor() {
    const items = Object.create({
      getItem: (key) => items[key] ?? null,
      removeItem: (key) => delete items[key],
      setItem: (key, text) => {
        if (text.length > this.room) throw new Error("QuotaExceededError");
        items[key] = text;
      },
    });
    this.storage = createDraftStorage(() => items);
    this.open(newDraft("first"));
  }

  open(draft) {
    const later = (work) => {
      const timer = { work };
      this.timers.add(timer);
      return () => this.timers.delete(timer);
    };
    const parts = { server: this.server(), storage: this.storage, later, newKey: () => `key ${this.keys++}` };
    this.editor = createEditor(draft, parts);
    this.editor.watch(() => {});
  }

  server() {
    const request =
      (work) =>
      (...parts) =>
        new Promise((resolve, reject) => this.flights.push({ work: () => work(...parts), resolve, reject }));
    return {
      preview: request(({ text }, { swap }) => preview(text, swap)),
      check: request((clues) => ({ rows: judge(clues), staircase: [] })),
      create: request((body) => {
        if (!this.made.has(body.key)) this.made.set(body.key, `pack ${this.made.size}`);
        const id = this.made.get(body.key);
        const old = this.packs.get(id);
        const isRepeat = old?.name === body.name && `${pairs(old.clues)}` === `${pairs(body.clues)}`;
        return isRepeat ? old : this.store(id, body, 0, old ? 1 : 0);
      }),
      replace: request((id, body) => this.store(id, body, body.version, body.version + 1)),
    };
  }

  /** As the server does: over the version that was edited, and a repeat of a save is no conflict. */
  store(id, { name, clues }, edited, version) {
    if (judge(clues).some((row) => row.reason)) throw new ApiError(422, "bad_clue", "A bad row.");
    const old = this.packs.get(id);
    const stored = clues.map((clue) => ({ ...clue, answer: clue.answer.toUpperCase() }));
    if (!old || old.version === edited) this.packs.set(id, { id, name, clues: stored, version });
    else if (`${pairs(old.clues)}` !== `${pairs(clues)}`) throw new ApiError(409, "pack_changed", "Changed.");
    return this.packs.get(id);
  }

  /** The server acts on a request; its reply is still to come. */
  arrive(flight) {
    try {
      flight.reply ??= { value: flight.work() };
    } catch (error) {
      flight.reply = { error };
    }
  }

  deliver(flight) {
    this.arrive(flight);
    this.flights.splice(this.flights.indexOf(flight), 1);
    if (flight.reply.error) flight.reject(flight.reply.error);
    else flight.resolve(flight.reply.value);
  }

  lose(flight) {
    this.flights.splice(this.flights.indexOf(flight), 1);
    flight.reject(new ApiError(0, "offline", "Offline."));
  }

  wait() {
    for (const timer of [...this.timers]) if (this.timers.delete(timer)) timer.work();
  }

  /** Let everything under way finish, and return what `promise` comes to. */
  async finish(promise) {
    promise?.catch(() => {});
    for (await settle(); this.flights.length || this.timers.size; await settle()) {
      if (this.flights.length) this.deliver(this.flights[0]);
      else this.wait();
    }
    return promise;
  }

  get draft() {
    return this.editor.state().draft;
  }

  get shown() {
    return pairs(filledRows(this.draft));
  }

  paste = (text) => this.finish(this.editor.add({ text }));
  type = (place, cells) => this.editor.change(mend, this.draft.rows.at(place).id, cells);

  async save() {
    const draft = await this.editor.settled();
    return this.editor.save(draft, "Words", draft.pack);
  }
}

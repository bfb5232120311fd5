import { counted } from "../format.js";

const HIDDEN = "_";
const STRAYS_SHOWN = 12;
const STEPS = { left: -1, right: 1, home: -Infinity, end: Infinity };

/**
 * The letters being typed into one row, as an immutable value.
 *
 * Players type either the missing letters or the whole word, so the keys are kept as they were
 * pressed and read afresh each time. That is what lets Backspace undo exactly one of them.
 */
export class Entry {
  #current;
  #start;
  #end;
  #typing;
  #shown;

  /** `kept` is the row as it stood before a hint. */
  static open(current, kept = []) {
    const places = [...current.pattern].flatMap((cell, place) => (cell === HIDDEN ? [place] : []));
    const cells = places.map((place) => kept[place] ?? "");
    return new Entry(current, { cells, from: firstGap(cells), keys: "" });
  }

  /** The `keys` are written over the hidden `cells`, beginning at `from`. */
  constructor(current, typing) {
    const { pattern } = current;
    this.#current = current;
    this.#start = pattern.slice(0, pattern.indexOf(HIDDEN));
    this.#end = pattern.slice(pattern.lastIndexOf(HIDDEN) + 1);
    this.#typing = typing;
    this.#shown = typing.offer ?? this.#readings()[0];
  }

  get letters() {
    const { cells, beyond } = this.#shown;
    return [...this.#start, ...cells, ...[...this.#end].map((free, place) => beyond[place] ?? free)];
  }

  /** The cursor's cell, or -1 once it has run off the last hidden one. */
  get cursor() {
    const { cells, next } = this.#shown;
    return next < cells.length ? this.#start.length + next : -1;
  }

  /** How many cells, from the left, the keys have run over to retype free letters. */
  get passedOver() {
    const { cells, beyond, retyped } = this.#shown;
    const ontoEnd = Math.min(beyond.length, this.#end.length);
    return ontoEnd ? this.#start.length + cells.length + ontoEnd : retyped;
  }

  get isUntouched() {
    return !this.#typing.keys && isBlank(this.#typing.cells);
  }

  /** What Enter would send: the row as it is shown, or null. */
  get word() {
    return isFull(this.#shown) && this.#shown.fits ? this.letters.join("") : null;
  }

  /** What the cells alone cannot say, if anything. */
  get remark() {
    const [{ beyond, fits }] = this.#readings();
    if (this.#typing.offer) return `Enter again for ${this.word}, or ${fits ? "keep typing" : "Backspace"}.`;
    if (fits) return "";
    const extra = beyond.slice(this.#end.length);
    if (!extra) return `This row ends in ${this.#end}.`;
    const shown = extra.length > STRAYS_SHOWN ? `…${extra.slice(-STRAYS_SHOWN)}` : extra;
    return `${counted(extra.length, "letter")} too many: ${shown}`;
  }

  /** Why Enter sent nothing. */
  get objection() {
    const missing = this.#shown.cells.filter((letter) => !letter).length;
    return this.remark || `${counted(missing, "letter")} still to fill.`;
  }

  /** After a refused Enter: show the word that the keys could also mean, until the next key. */
  offerAnother() {
    const whole = this.#readings().find((reading) => isFull(reading) && reading.fits);
    const offer = whole ?? { ...this.#shown, beyond: "", fits: true };
    return isFull(offer) ? new Entry(this.#current, { ...this.#typing, offer }) : this;
  }

  /** `action` is a capital letter, an editing key's name, {cell} to go to, or a {tile} to lay. */
  press(action) {
    const { cells, from, keys } = this.#typing;
    const { next } = this.#shown;
    if (action.cell !== undefined) return this.#settled(action.cell - this.#start.length);
    if (action.tile) return next < cells.length ? this.#laid(action.tile) : this;
    if (action in STEPS) return this.#settled(next + STEPS[action]);
    if (action === "delete") return next < cells.length ? this.#erased(next) : this;
    if (action !== "backspace") return new Entry(this.#current, { cells, from, keys: keys + action });
    if (keys) return new Entry(this.#current, { cells, from, keys: keys.slice(0, -1) });
    return this.#erased(cells[from] ? from : Math.max(from - 1, 0));
  }

  /** Moving the cursor takes the row as it is shown. */
  #settled(place, cells = this.#shown.cells) {
    const from = Math.max(0, Math.min(place, cells.length - 1));
    return new Entry(this.#current, { cells, from, keys: "" });
  }

  /** Unlike a key, a tile never retypes a given letter, and the cursor goes on to the next gap. */
  #laid(letter) {
    const cells = this.#shown.cells.map((old, place) => (place === this.#shown.next ? letter : old));
    return new Entry(this.#current, { cells, from: firstGap(cells), keys: "" });
  }

  #erased(place) {
    const cells = this.#shown.cells.map((letter, n) => (n === place ? "" : letter));
    return this.#settled(place, cells);
  }

  /** Every way to take the keys, likeliest first: from the row's start, a hint, or the cursor. */
  #readings() {
    const { cells, from, keys } = this.#typing;
    const { hints = 0 } = this.#current;
    const hinted = Array.from({ length: hints }, (_, n) => this.#start.slice(n - hints));
    const leads = from === 0 && keys && isBlank(cells) ? [this.#start, ...hinted, ""] : [""];
    return leads
      .filter((lead) => lead.startsWith(keys.slice(0, lead.length)))
      .map((lead) => this.#read(lead))
      .sort((a, b) => b.fits - a.fits);
  }

  /** Take the first keys as retyping `lead`, the given letters just before the hidden cells. */
  #read(lead) {
    const { cells, from, keys } = this.#typing;
    const rest = keys.slice(lead.length);
    const beyond = rest.slice(cells.length - from);
    return {
      cells: cells.map((letter, place) => rest[place - from] ?? letter),
      next: Math.min(from + rest.length, cells.length),
      retyped: lead ? this.#start.length - Math.max(lead.length - keys.length, 0) : 0,
      beyond,
      fits: this.#end.startsWith(beyond),
    };
  }
}

const firstGap = (cells) => [...cells, ""].indexOf("");
const isBlank = (cells) => cells.every((letter) => !letter);
const isFull = ({ cells }) => !cells.includes("");

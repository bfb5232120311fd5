const HIDDEN = "_";
// The ways in which a word can begin with a doubled letter.
const DOUBLED_START = /^(AA[CHR]|EE[KLR]|LL[AEOY]|OO[DFHLMPZ])/;

/**
 * The letters being typed into one row.
 *
 * Players type either the missing letters or the whole word. Keystrokes that spell the given start
 * are passed over; if the count then shows that they were missing letters after all (LAMA for
 * L____), they are put back.
 */
export class Entry {
  #start;
  #end;
  #hidden;
  #skippable;
  #cursor = 0;
  #passedOver = "";
  #overflow = "";

  /** `typed` is the row as it stood before a hint. */
  constructor({ pattern, hints = 0 }, typed = []) {
    this.#start = pattern.slice(0, pattern.indexOf(HIDDEN));
    this.#end = pattern.slice(pattern.lastIndexOf(HIDDEN) + 1);
    const length = pattern.length - this.#start.length - this.#end.length;
    this.#hidden = Array.from({ length }, (_, place) => typed[this.#start.length + place] ?? "");
    this.#skippable = [this.#start, this.#start.slice(this.#start.length - hints)];
    this.#cursor = [...this.#hidden, ""].indexOf("");
  }

  get letters() {
    return [...this.#start, ...this.#hidden, ...this.#end];
  }

  /** The cursor's cell, or -1 once it has run off the last hidden one. */
  get cursor() {
    return this.#cursor < this.#hidden.length ? this.#start.length + this.#cursor : -1;
  }

  get passedOver() {
    return this.#passedOver.length;
  }

  get isUntouched() {
    return this.#isBlank && !this.#passedOver;
  }

  /** The whole guess if it is safe to send, else null. */
  get word() {
    if (!this.#end.startsWith(this.#overflow)) return null;
    if (!this.#hidden.includes("")) return this.letters.join("");
    const word = this.#withPassedOver;
    // One letter short of SALT is far likelier than a word that begins SS.
    return word && (this.#start.length > 1 || DOUBLED_START.test(word)) ? word : null;
  }

  /** Why there is no `word`. Stray keys are objected to once: the next Enter sends the row as shown. */
  objection() {
    if (!this.#end.startsWith(this.#overflow)) {
      this.#overflow = "";
      return "That was too long, or missed the free letters. Check the row.";
    }
    const missing = this.#hidden.filter((letter) => !letter).length;
    return `${missing} letter${missing === 1 ? "" : "s"} still to fill.`;
  }

  type(letter) {
    if (this.#isBlank && this.#cursor === 0) {
      if (this.#skippable.some((start) => start.startsWith(this.#passedOver + letter))) {
        this.#passedOver += letter;
        return;
      }
      if (!this.#skippable.includes(this.#passedOver)) {
        for (const earlier of this.#passedOver) this.#put(earlier);
        this.#passedOver = "";
      }
    }
    this.#put(letter);
  }

  backspace() {
    if (!this.#hidden[this.#cursor]) this.move(-1);
    this.delete();
  }

  delete() {
    if (this.#cursor < this.#hidden.length) this.#hidden[this.#cursor] = "";
    if (this.#isBlank) this.#passedOver = "";
  }

  move(cells) {
    this.#overflow = "";
    this.#cursor = Math.max(0, Math.min(this.#cursor + cells, this.#hidden.length - 1));
  }

  moveTo(cell) {
    this.move(cell - this.#start.length - this.#cursor);
  }

  get #isBlank() {
    return this.#hidden.every((letter) => !letter);
  }

  get #withPassedOver() {
    const typed = this.#hidden.join("");
    const fits = this.#passedOver.length + typed.length === this.#hidden.length;
    const hasGap = this.#hidden.slice(0, typed.length).includes("");
    return fits && !hasGap ? this.#start + this.#passedOver + typed + this.#end : null;
  }

  #put(letter) {
    if (this.#cursor < this.#hidden.length) this.#hidden[this.#cursor++] = letter;
    else this.#overflow += letter;
  }
}

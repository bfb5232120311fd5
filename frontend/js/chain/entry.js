const HIDDEN = "_";

/**
 * The letters being typed into one row.
 *
 * Players type either the missing letters or the whole word. Keystrokes that spell the free start
 * are passed over; if the count then shows that they were missing letters after all (LAMA for
 * L____), they are put back.
 */
export class Entry {
  #start;
  #end;
  #hidden;
  #cursor = 0;
  #passedOver = 0;

  constructor(pattern) {
    this.#start = pattern.slice(0, pattern.indexOf(HIDDEN));
    this.#end = pattern.slice(pattern.lastIndexOf(HIDDEN) + 1);
    this.#hidden = Array(pattern.length - this.#start.length - this.#end.length).fill("");
  }

  get letters() {
    return [...this.#start, ...this.#hidden, ...this.#end];
  }

  /** The cursor's cell, or -1 once it has run off the last hidden one. */
  get cursor() {
    return this.#cursor < this.#hidden.length ? this.#start.length + this.#cursor : -1;
  }

  get passedOver() {
    return this.#passedOver;
  }

  get isUntouched() {
    return this.#isBlank && !this.#passedOver;
  }

  /** The whole guess, or null while letters are missing. */
  get word() {
    const typed = this.#hidden.join("");
    const withPassedOver = this.#start.slice(0, this.#passedOver) + typed;
    const hasGap = this.#hidden.slice(0, typed.length).includes("");
    const middle = [typed, withPassedOver].find((letters) => letters.length === this.#hidden.length);
    return middle && !hasGap ? this.#start + middle + this.#end : null;
  }

  type(letter) {
    if (this.#isBlank && this.#cursor === 0 && this.#passedOver < this.#start.length) {
      if (letter === this.#start[this.#passedOver]) {
        this.#passedOver++;
        return;
      }
      for (const earlier of this.#start.slice(0, this.#passedOver)) this.#put(earlier);
      this.#passedOver = 0;
    }
    this.#put(letter);
  }

  backspace() {
    if (!this.#hidden[this.#cursor]) this.move(-1);
    this.delete();
  }

  delete() {
    if (this.#cursor < this.#hidden.length) this.#hidden[this.#cursor] = "";
    if (this.#isBlank) this.#passedOver = 0;
  }

  move(cells) {
    const last = this.#hidden.length - 1;
    this.#cursor = Math.max(0, Math.min(this.#cursor + cells, last));
  }

  moveTo(cell) {
    this.move(cell - this.#start.length - this.#cursor);
  }

  get #isBlank() {
    return this.#hidden.every((letter) => !letter);
  }

  #put(letter) {
    if (this.#cursor < this.#hidden.length) this.#hidden[this.#cursor++] = letter;
  }
}

import { tabStorage } from "./tab-storage.js";

/**
 * The words of one Boggle round that have had no verdict. They are kept in the tab's storage, so a
 * reload sends them again, and the results can name those that did not count.
 */
export function createOutbox({ round, you }) {
  const storage = tabStorage();
  const key = `boggle-outbox ${round} ${you}`;
  const read = () => JSON.parse(storage.getItem(key) ?? "[]");
  let words = read();

  function keep(latest) {
    words = latest;
    if (words.length) storage.setItem(key, JSON.stringify(words));
    else storage.removeItem(key);
  }

  return {
    words: () => words,
    add: (added) => keep([...new Set([...words, ...added])]),
    settle: (judged) => keep(words.filter((word) => !judged.includes(word))),
  };
}

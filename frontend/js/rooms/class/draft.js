import { tabStorage } from "../tab-storage.js";

const KEY = "class-draft";

/** The letters in a pupil's open row, kept in the tab's storage so that a reload brings them back. */
export function createDraft({ round, you }) {
  const storage = tabStorage();
  const rowOf = (turn) => `${round} ${you} ${turn}`;
  return {
    keep: (turn, letters) => storage.setItem(KEY, JSON.stringify({ [rowOf(turn)]: letters })),
    letters: (turn) => JSON.parse(storage.getItem(KEY) ?? "{}")[rowOf(turn)] ?? [],
  };
}

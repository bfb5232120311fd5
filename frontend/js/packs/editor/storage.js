import { isUnsaved } from "./draft.js";

const PREFIX = "acrosswords.draft.";
const LARGEST_ORIGIN = 200_000;

export const NEW = "new";
export const slotOf = (draft) => draft.pack?.id ?? NEW;
export const slotOfKey = (key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null);

/**
 * Unsaved drafts on this device: one for a new pack, and one for each pack that is being changed.
 * `storage()` gives the browser's, and throws where that is blocked.
 */
export function createDraftStorage(storage) {
  function attempt(work, otherwise) {
    try {
      return work(storage());
    } catch {
      return otherwise;
    }
  }

  function read(slot) {
    const draft = attempt((kept) => JSON.parse(kept.getItem(PREFIX + slot)), null);
    return Array.isArray(draft?.rows) ? { ...draft, staircase: [], isChecked: false } : null;
  }

  function write(draft) {
    const text = JSON.stringify({ ...draft, staircase: undefined });
    return attempt((kept) => kept.setItem(PREFIX + slotOf(draft), text) ?? true, false);
  }

  const drop = (slot) => attempt((kept) => kept.removeItem(PREFIX + slot));

  /** Whether all that is unsaved is now kept. The list as it was read is the first thing to go. */
  function keep(draft) {
    if (!isUnsaved(draft)) {
      drop(slotOf(draft));
      return true;
    }
    const origin = draft.list?.origin;
    const isSmall = origin && (origin.text ?? origin.bytes).length <= LARGEST_ORIGIN;
    return (
      (isSmall && write(draft)) || write({ ...draft, list: draft.list && { ...draft.list, origin: null } })
    );
  }

  const slots = () => attempt((kept) => Object.keys(kept).map(slotOfKey).filter(Boolean), []);
  return { read, keep, drop, slots };
}

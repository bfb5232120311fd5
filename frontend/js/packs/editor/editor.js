import {
  addList,
  clueOf,
  markSaved,
  newDraft,
  playableRows,
  rereadList,
  rowsToCheck,
  takeVerdicts,
} from "./draft.js";
import { slotOf } from "./storage.js";

const KEEP_AFTER_MS = 250;
const CHECK_AFTER_MS = 500;
const RECHECK_AFTER_MS = 5000;

/**
 * One draft, kept on the device and checked by the server as it changes. It knows nothing of the
 * page, and outlives its screen. `later(work, ms)` sets a timer and returns how to cancel it.
 */
export function createEditor(first, { server, storage, later, newKey }) {
  let state = { draft: first, isKept: true, reading: 0, isSaving: false, checkFailure: null };
  let [cancelKeep, cancelCheck, checking, watcher] = [null, null, null, null];
  let reads = Promise.resolve();

  function set(changes) {
    state = { ...state, ...changes };
    watcher?.(state);
  }

  function keep() {
    cancelKeep?.();
    cancelKeep = null;
    set({ isKept: storage.keep(state.draft) });
  }

  function change(rule, ...values) {
    set({ draft: rule(state.draft, ...values) });
    cancelKeep ??= later(keep, KEEP_AFTER_MS);
    checkSoon(CHECK_AFTER_MS);
  }

  function checkSoon(ms) {
    cancelCheck?.();
    const retry = (error) => (error.isPassing || error.status === 429) && checkSoon(RECHECK_AFTER_MS);
    cancelCheck = later(
      () => watcher && check().then(() => rowsToCheck(state.draft) && checkSoon(0), retry),
      ms,
    );
  }

  function check() {
    checking ??= askVerdicts().finally(() => {
      checking = null;
    });
    return checking;
  }

  async function askVerdicts() {
    const asked = rowsToCheck(state.draft);
    if (!asked) return;
    try {
      const reply = asked.length ? await server.check(asked.map(clueOf)) : { rows: [], staircase: [] };
      set({ draft: takeVerdicts(state.draft, asked, reply), checkFailure: null });
    } catch (error) {
      set({ checkFailure: error.message });
      throw error;
    }
  }

  /** Lists are read one at a time, so they arrive in the order given. */
  function inTurn(read) {
    const { key } = state.draft;
    set({ reading: state.reading + 1 });
    const done = reads.then(read).then((rule) => {
      if (state.draft.key !== key && !state.draft.pack) return;
      change(rule);
      keep();
      checkSoon(0);
    });
    const counted = done.finally(() => set({ reading: state.reading - 1 }));
    reads = counted.catch(() => {});
    return counted;
  }

  return {
    state: () => state,
    change,
    flush: () => cancelKeep && keep(),

    /** Returns how to stop. Nothing is checked while no one watches. */
    watch(listener) {
      watcher = listener;
      checkSoon(0);
      return () => {
        if (watcher === listener) watcher = null;
      };
    },

    add: (origin) =>
      inTurn(async () => {
        const preview = await server.preview(origin, {});
        return (draft) => addList(draft, origin, preview);
      }),

    reread(options) {
      const asked = state.draft;
      return inTurn(async () => {
        const preview = await server.preview(asked.list.origin, options);
        return (draft) => rereadList(draft, asked, options, preview);
      });
    },

    /** The draft, once every list is read and every row has its verdict. */
    async settled() {
      while (state.reading || !state.draft.isChecked) await (state.reading ? reads : check());
      return state.draft;
    },

    /** Save a settled draft over `target`, or with null as a new pack. Either is safe to repeat. */
    async save(sent, name, target) {
      keep();
      set({ isSaving: true });
      try {
        const body = { name, clues: playableRows(sent).map(clueOf) };
        const pack = await (target
          ? server.replace(target.id, { ...body, version: target.version })
          : server.create({ ...body, key: sent.key }));
        const before = slotOf(state.draft);
        set({ draft: markSaved(state.draft, sent, pack, newKey()) });
        if (before !== pack.id) storage.drop(before);
        keep();
        checkSoon(0);
        return pack;
      } finally {
        set({ isSaving: false });
      }
    },

    /** Start again from `pack`, or from nothing. */
    discard(pack) {
      storage.drop(slotOf(state.draft));
      change(() => newDraft(newKey(), pack));
      keep();
    },

    /** Show what another tab has made of this draft, unless that would lose what only this one has. */
    follow(draft) {
      if (cancelKeep || !state.isKept) return false;
      set({ draft });
      checkSoon(0);
      return true;
    },
  };
}

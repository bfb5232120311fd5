import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as drafts from "../../frontend/js/packs/editor/draft.js";
import { slotOf } from "../../frontend/js/packs/editor/storage.js";
import { Desk, judge, pairs, settle } from "./pack-desk.js";

const ANSWERS = ["owl", "cat", "r2d2", "", "eel"];
const CLUES = ["bird", "pet", "", "fish"];
const LISTS = ["owl=bird\ncat=pet", "r2d2=robot\ndog=half\nemu=runner", "bird=owl"];
const THEIRS = { name: "Theirs", clues: [{ answer: "yak", clue: "From another tab" }] };

const pick = (items, n) => items[n % items.length];
const onFlight = (method) => (desk, n) => desk.flights.length && desk[method](pick(desk.flights, n));
const liveRows = (draft) => drafts.filledRows(draft).filter((row) => !row.isHeld);
const trulyPlayable = (draft) => {
  const verdicts = judge(liveRows(draft));
  return pairs(liveRows(draft).filter((_, n) => !verdicts[n].reason));
};

/** A person's request may fail, but only in the ways that the page explains. */
function attempt(desk, promise) {
  promise.catch((error) => {
    if (!["offline", "pack_changed"].includes(error.code) && !/left alone/.test(error.message))
      desk.faults.push(error);
  });
}

async function save(desk) {
  desk.isSaving = true;
  try {
    const sent = await desk.editor.settled();
    if (!drafts.playableRows(sent).length) return;
    const pack = await desk.editor.save(sent, "Words", sent.pack);
    assert.deepEqual(pairs(pack.clues), trulyPlayable(sent), "what was saved is what was agreed to");
  } finally {
    desk.isSaving = false;
  }
}

function swap(desk) {
  const { list } = desk.draft;
  if (!list?.origin) return;
  // They have agreed to lose the mending so far, and no more.
  for (const row of drafts.rowsOfList(desk.draft)) desk.typed.delete(row.id);
  attempt(desk, desk.editor.reread({ swap: !list.swap }));
}

function type(desk, n, cells) {
  const { id } = pick(desk.draft.rows, n);
  desk.editor.change(drafts.mend, id, cells);
  desk.typed.set(
    id,
    desk.draft.rows.find((row) => row.id === id),
  );
}

function reload(desk) {
  desk.editor.flush();
  if (!desk.editor.state().isKept || !drafts.isUnsaved(desk.draft)) return;
  const [shown, slot] = [desk.shown, slotOf(desk.draft)];
  for (const flight of desk.flights.splice(0)) desk.arrive(flight);
  desk.timers.clear();
  desk.isSaving = false;
  desk.open(desk.storage.read(slot));
  assert.deepEqual(desk.shown, shown, "a draft that is said to be kept comes back");
}

/** All that can happen, each with its weight. `n` picks among rows, words and flights. */
const HAPPENINGS = {
  typeAnswer: [3, (desk, n) => type(desk, n >> 3, { answer: pick(ANSWERS, n) })],
  typeClue: [3, (desk, n) => type(desk, n >> 3, { clue: pick(CLUES, n) })],
  remove: [
    1,
    (desk, n) => {
      const { id } = pick(desk.draft.rows, n);
      desk.typed.delete(id);
      desk.editor.change(drafts.remove, [id]);
    },
  ],
  undo: [1, (desk) => desk.draft.removed && desk.editor.change(drafts.putBack)],
  paste: [2, (desk, n) => attempt(desk, desk.editor.add({ text: pick(LISTS, n) }))],
  swap: [1, swap],
  save: [4, (desk) => desk.isSaving || attempt(desk, save(desk))],
  wait: [3, (desk) => desk.wait()],
  arrive: [3, onFlight("arrive")],
  deliver: [10, onFlight("deliver")],
  lose: [2, onFlight("lose")],
  reload: [1, reload],
  fillStorage: [1, (desk, n) => Object.assign(desk, { room: n % 3 ? Infinity : 0 })],
  saveElsewhere: [
    1,
    (desk, n) => {
      const version = desk.packs.get("pack 0")?.version;
      if (n % 3 === 0 && version >= 0) desk.theirs = desk.store("pack 0", THEIRS, version, version + 1);
    },
  ],
};

function checkInvariants(desk, before) {
  const { draft } = desk;
  assert.deepEqual(desk.faults, []);
  assert.ok(desk.packs.size <= 1, "one draft makes one pack");
  if (desk.theirs) assert.equal(desk.packs.get("pack 0"), desk.theirs, "another tab's save stands");
  assert.equal(new Set(draft.rows.map((row) => row.id)).size, draft.rows.length, "rows can be told apart");
  if (draft.isChecked)
    assert.deepEqual(
      pairs(drafts.playableRows(draft)),
      trulyPlayable(draft),
      "verdicts are of the rows shown",
    );
  if (draft.key !== before.key && !drafts.isUnsaved(draft)) {
    assert.deepEqual(desk.shown, trulyPlayable(before), "a draft is closed only when all of it is saved");
    desk.typed.clear();
  }
  for (const [id, typed] of desk.typed) {
    const row = draft.rows.find((row) => row.id === id);
    assert.deepEqual(row && pairs([row]), pairs([typed]), "no reply undoes typing");
  }
}

test("no order of edits, late or lost replies, reloads and saves loses work or misreports it", async () => {
  const kinds = Object.entries(HAPPENINGS).map(([name, [weight]]) => ({
    weight,
    arbitrary: fc.constant(name),
  }));
  const stories = fc.array(fc.tuple(fc.oneof(...kinds), fc.nat(999)), { maxLength: 70, size: "max" });
  const outcomes = { saved: 0, savedAgain: 0, overtaken: 0 };
  const holds = fc.asyncProperty(stories, async (story) => {
    const desk = Object.assign(new Desk(), { faults: [], typed: new Map() });
    for (const [name, n] of story) {
      const before = desk.draft;
      HAPPENINGS[name][1](desk, n);
      await settle();
      checkInvariants(desk, before);
    }
    await desk.finish();
    assert.deepEqual(desk.faults, []);
    assert.ok(desk.draft.isChecked && !desk.editor.state().reading, "it comes to rest, checked");
    outcomes.saved += desk.packs.size;
    outcomes.savedAgain += desk.packs.get("pack 0")?.version > 0 && !desk.theirs;
    outcomes.overtaken += Boolean(desk.theirs);
  });
  await fc.assert(holds, { seed: 16, numRuns: 600 });
  for (const [outcome, count] of Object.entries(outcomes))
    assert.ok(count > 10, `few stories end ${outcome}`);
});

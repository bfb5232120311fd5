import assert from "node:assert/strict";
import { test } from "node:test";
import * as drafts from "../../frontend/js/packs/editor/draft.js";
import { remarksOn } from "../../frontend/js/packs/editor/remarks.js";
import { Desk, pairs, preview, settle } from "./pack-desk.js";

const reasons = (desk) => drafts.filledRows(desk.draft).map((row) => row.reason);
const lines = (count, from = 0) => Array.from({ length: count }, (_, n) => `owl=Bird ${from + n}`).join("\n");

test("a row that only its file shows to be wrong stays out until a person takes it", async () => {
  const desk = new Desk();
  await desk.paste("owl=Hooter\ncat=half of it\nr2d2=Robot");
  assert.deepEqual(reasons(desk), [null, "half of a linked answer", "bad answer"]);
  assert.deepEqual(
    drafts.unplayableRows(desk.draft).map((row) => row.canTake),
    [true, false],
  );
  desk.type(1, {});
  desk.type(2, { answer: "droid" });
  const pack = await desk.finish(desk.save());
  assert.deepEqual(pairs(pack.clues), ["OWL=Hooter", "CAT=half of it", "DROID=Robot"]);
});

test("swapping reads only the latest list again, in its place, and counts the mending it would undo", async () => {
  const desk = new Desk();
  await desk.paste("owl=Hooter");
  await desk.paste("Purrer=cat\nBarker=dog\nMooer=cow");
  desk.type(-1, { answer: "eel", clue: "Slippery" });
  assert.equal(drafts.mendsOfList(desk.draft), 0);
  desk.type(1, { clue: "tom" });
  desk.editor.change(drafts.remove, [desk.draft.rows[2].id]);
  assert.equal(drafts.mendsOfList(desk.draft), 2);
  await desk.finish(desk.editor.reread({ swap: true }));
  assert.deepEqual(desk.shown, ["OWL=Hooter", "CAT=Purrer", "DOG=Barker", "COW=Mooer", "EEL=Slippery"]);
  assert.equal(desk.draft.removed, null);
});

test("a list that would pass 2,000 rows is refused whole, and one that just fills the pack is not", async () => {
  const desk = new Desk();
  await desk.paste(lines(1990));
  await assert.rejects(desk.paste(lines(11, 1990)), /2,001 rows, and a pack holds 2,000/);
  await desk.paste(lines(10, 1990));
  assert.equal(desk.draft.rows.length, 2000);
  assert.equal(desk.shown.length, 2000);
});

test("removed rows go back where they were", async () => {
  const desk = new Desk();
  await desk.paste("owl=A\ncat=B\ndog=C\neel=D");
  desk.editor.change(drafts.remove, [desk.draft.rows[0].id, desk.draft.rows[2].id]);
  assert.deepEqual(desk.shown, ["CAT=B", "EEL=D"]);
  desk.editor.change(drafts.putBack);
  assert.deepEqual(desk.shown, ["OWL=A", "CAT=B", "DOG=C", "EEL=D"]);
});

test("a clue keeps its difficulty and source, and its other answers while its own is the same", () => {
  const clue = { answer: "GREY", clue: "Ashen", difficulty: 3, also: ["GRAY"], source: { title: "Mini" } };
  const draft = drafts.newDraft("key", { id: "p", version: 1, name: "Hues", clues: [clue] });
  const sent = (cells) => drafts.clueOf(drafts.mend(draft, 0, cells).rows[0]);
  assert.deepEqual(sent({ clue: "Dull" }), { ...clue, clue: "Dull" });
  assert.deepEqual(sent({ answer: "grey" }).also, ["GRAY"]);
  assert.equal(sent({ answer: "PALE" }).also, undefined);
});

test("a row says when it loses its other answers, or its clue gives it away", () => {
  const clue = { answer: "GREY", clue: "Ashen", also: ["GRAY"] };
  const draft = drafts.newDraft("key", { id: "p", version: 1, name: "Hues", clues: [clue] });
  const said = (cells) => remarksOn(drafts.mend(draft, 0, cells).rows[0]);
  assert.equal(said({ clue: "Like a greyhound" }), "Also right: GRAY.");
  assert.equal(said({ answer: "PALE" }), "No longer right, as it went with GREY: GRAY.");
  assert.equal(said({ clue: "Earl Grey, say" }), "Also right: GRAY. The clue has the answer in it.");
});

test("a word is edited and saved as it was spelt", () => {
  const clue = { answer: "LETE", spelling: "l'été", clue: "Summer", also: ["LETA"] };
  const [row] = drafts.newDraft("key", { id: "p", version: 1, name: "Year", clues: [clue] }).rows;
  assert.deepEqual(drafts.clueOf(row), { answer: "l'été", clue: "Summer", also: ["LETA"] });
  assert.deepEqual(drafts.clueBody(clue), clue);
});

test("a file names a pack that has no name", () => {
  const add = (draft) => drafts.addList(draft, { name: "year_4-words.csv", bytes: "" }, preview("owl=A"));
  assert.equal(add(drafts.newDraft("key")).name, "year 4 words");
  assert.equal(add(drafts.rename(drafts.newDraft("key"), "Birds")).name, "Birds");
});

test("a file that was taken out again does not name the pack, but a typed name stays", () => {
  const add = (draft, name) => drafts.addList(draft, { name, bytes: "" }, preview("owl=A"));
  const emptied = (draft) => drafts.remove(draft, [draft.rows[0].id]);
  const wrong = add(drafts.newDraft("key"), "wrong.csv");
  assert.equal(add(wrong, "more.csv").name, "wrong");
  assert.equal(add(emptied(wrong), "right.csv").name, "right");
  assert.equal(add(emptied(drafts.rename(wrong, "Birds")), "right.csv").name, "Birds");
});

test("storage that is nearly full keeps the rows without their list, and full storage is owned up to", async () => {
  const desk = new Desk();
  await desk.paste(lines(100));
  desk.room = JSON.stringify(desk.draft).length - 500;
  desk.type(0, { clue: "Hooter" });
  await desk.finish();
  assert.equal(desk.editor.state().isKept, true);
  assert.deepEqual(
    [desk.storage.read("new").rows[0].clue, desk.storage.read("new").list.origin],
    ["Hooter", null],
  );
  desk.room = 0;
  desk.type(0, { clue: "Night bird" });
  await desk.finish();
  assert.equal(desk.editor.state().isKept, false);
  assert.equal(desk.editor.follow(drafts.newDraft("another tab's")), false);
});

test("after a lost reply, a reload and more typing, saving again gives one pack with everything", async () => {
  const desk = new Desk();
  await desk.paste("owl=Hooter");
  const saving = assert.rejects(desk.save(), /Offline/);
  await settle();
  desk.arrive(desk.flights[0]);
  desk.lose(desk.flights[0]);
  await desk.finish(saving);
  desk.open(desk.storage.read("new"));
  desk.type(-1, { answer: "cat", clue: "Purrer" });
  await desk.finish(desk.save());
  assert.deepEqual(
    [...desk.packs.values()].map((pack) => pairs(pack.clues)),
    [["OWL=Hooter", "CAT=Purrer"]],
  );
  assert.deepEqual(desk.storage.slots(), []);
});

test("a list that comes back after its draft was discarded is not added", async () => {
  const desk = new Desk();
  const adding = desk.editor.add({ text: "owl=Hooter" });
  desk.editor.discard(null);
  await desk.finish(adding);
  assert.deepEqual(desk.shown, []);
});

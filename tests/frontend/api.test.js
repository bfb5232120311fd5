import assert from "node:assert/strict";
import { test } from "node:test";
import { createApi } from "../../frontend/js/api.js";

const LOST = null;

/** An API whose requests get these statuses in turn. */
function answering(t, ...statuses) {
  globalThis.document = { cookie: "" };
  t.mock.method(globalThis, "fetch", async () => {
    const status = statuses.shift();
    if (status === LOST) throw new TypeError("Failed to fetch");
    return new Response(JSON.stringify({ error: `Status ${status}` }), { status });
  });
  return createApi();
}

test("a write with no reply is not said to have failed", async (t) => {
  const api = answering(t, LOST, LOST);
  await assert.rejects(api.post("/bots"), /cannot tell whether that worked/);
  await assert.rejects(api.get("/bots"), /cannot be reached/);
});

test("a refusal to delete is not taken for a deletion", async (t) => {
  await assert.rejects(answering(t, 404).remove("/packs/a"), /Status 404/);
});

test("after a lost reply, it is done if that same thing is gone", async (t) => {
  const api = answering(t, LOST, 404, 429, 404, 404);
  await assert.rejects(api.remove("/packs/a"), /cannot tell/);
  await assert.rejects(api.remove("/packs/b"), /Status 404/);
  await assert.rejects(api.remove("/packs/a"), /Status 429/);
  await api.remove("/packs/a");
  await assert.rejects(api.remove("/packs/a"), /Status 404/);
});

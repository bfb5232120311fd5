// A pack that is being made or changed. Every function returns a new draft.
import { counted, number } from "../../format.js";

export const MOST_ROWS = 2000;
export const LONGEST_NAME = 40;
const LONGEST_CELL = 1000;

/**
 * `key` makes a repeated save give the same pack, and `pack` is `{id, version, owner}` once there is one.
 * `box` is text that has not been read yet, and `list` the latest list or file that was.
 */
export function newDraft(key, pack = null) {
  const draft = {
    key,
    pack: pack && stampOf(pack),
    name: pack?.name ?? "",
    box: "",
    rows: [],
    nextId: 0,
    list: null,
    removed: null,
    staircase: [],
    isChecked: !pack,
    isChanged: false,
  };
  return withBlankRow(insert(draft, 0, (pack?.clues ?? []).map(rowOf)));
}

const stampOf = ({ id, version, owner }) => ({ id, version, owner });

/**
 * A row that the importer skipped is held out until a person mends it or takes it, since `reason`
 * may be one that only its file could show. `canTake` is whether it could be played as it stands.
 */
function rowOf({ answer: letters, spelling, clue, difficulty, also, source, line, reason = null }) {
  const answer = spelling ?? letters ?? "";
  const skipped = reason && { wasSkipped: true, isHeld: true };
  const others = also?.length > 0 && { also, alsoFor: answer.toUpperCase() };
  return { answer, clue: clue ?? "", difficulty, source, line, reason, ...others, ...skipped };
}

export const isBlank = (row) => !row.answer.trim() && !row.clue.trim();
export const filledRows = (draft) => draft.rows.filter((row) => !isBlank(row));
export const playableRows = (draft) => filledRows(draft).filter((row) => !row.reason);
export const unplayableRows = (draft) => filledRows(draft).filter((row) => row.reason);

/** Whether closing the draft would lose anything. */
export const isUnsaved = (draft) =>
  draft.pack ? draft.isChanged || Boolean(draft.box.trim()) : hasContent(draft);
const hasContent = (draft) => Boolean(draft.name.trim() || draft.box.trim() || filledRows(draft).length);

/** Other right answers belong to the answer that they came with. */
export const otherAnswers = (row) => (row.answer.trim().toUpperCase() === row.alsoFor ? row.also : []);

/** A clue as the server takes it. */
export function clueBody({ answer, spelling, clue, difficulty, also, source }) {
  return {
    answer,
    clue,
    ...(spelling && { spelling }),
    ...(difficulty && { difficulty }),
    ...(also?.length && { also }),
    ...(source && { source }),
  };
}

/** One overlong cell would have the whole check refused. Cut short, it is still too long to play. */
export function clueOf(row) {
  const [answer, clue] = [row.answer, row.clue].map((text) =>
    text.replace(/\s+/g, " ").slice(0, LONGEST_CELL),
  );
  return clueBody({ ...row, answer, clue, also: otherAnswers(row) });
}

function insert(draft, place, rows) {
  const numbered = rows.map((row, offset) => ({ ...row, id: draft.nextId + offset }));
  const all = [...draft.rows.slice(0, place), ...numbered, ...draft.rows.slice(place)];
  return { ...draft, rows: all, nextId: draft.nextId + rows.length };
}

/** There is always a row to type in at the end, until the pack is full. */
function withBlankRow(draft) {
  const last = draft.rows.at(-1);
  if ((last && isBlank(last) && !last.wasSkipped) || draft.rows.length >= MOST_ROWS) return draft;
  return insert(draft, draft.rows.length, [rowOf({})]);
}

const withRows = (draft, rows) => withBlankRow({ ...draft, rows, isChecked: false, isChanged: true });

export const rename = (draft, name) => ({ ...draft, name, isNameSuggested: false, isChanged: true });
export const typeInBox = (draft, box) => ({ ...draft, box });

/** With no `cells`, a skipped row is taken as it stands. Its old reason shows until the next check. */
export function mend(draft, id, cells = {}) {
  const mended = (row) => ({ ...row, ...cells, isHeld: false, isMended: true, played: undefined });
  return withRows(
    draft,
    draft.rows.map((row) => (row.id === id ? mended(row) : row)),
  );
}

export function remove(draft, ids) {
  const going = new Set(ids);
  const removed = [...draft.rows.entries()].filter(([, row]) => going.has(row.id));
  const kept = draft.rows.filter((row) => !going.has(row.id));
  return withRows(
    { ...draft, removed: removed.some(([, row]) => !isBlank(row)) ? removed : draft.removed },
    kept,
  );
}

export function putBack(draft) {
  const rows = [...draft.rows];
  for (const [place, row] of draft.removed ?? []) rows.splice(place, 0, row);
  return withRows({ ...draft, removed: null }, withinLimit(rows));
}

function withinLimit(rows) {
  const kept = rows.length > MOST_ROWS ? rows.filter((row) => !isBlank(row)) : rows;
  if (kept.length <= MOST_ROWS) return kept;
  throw new Error(
    `That would make ${counted(kept.length, "row")}, and a pack holds ${number(MOST_ROWS)}. Nothing was added.`,
  );
}

export const rowsOfList = (draft) => draft.rows.filter((row) => row.listId === draft.list?.id && draft.list);

/** How many of the latest list's rows were changed or removed by hand. */
export const mendsOfList = (draft) =>
  draft.list.size - rowsOfList(draft).filter((row) => !row.isMended).length;

/** Add what the importer made of `origin`, which is `{text}` or `{name, bytes}`. */
export function addList(draft, origin, preview) {
  const place = draft.rows.findLastIndex((row) => !isBlank(row)) + 1;
  // The name that a file gave goes when its rows have.
  const needsName = !draft.name || (draft.isNameSuggested && place === 0);
  const naming = needsName && { name: suggestedName(origin, preview), isNameSuggested: true };
  const box = draft.box === origin.text ? "" : draft.box;
  return placeList({ ...draft, ...naming, box }, place, { origin, swap: false }, preview);
}

/** Put a new reading of the latest list in place of its rows. `asked` is the draft it was asked of. */
export function rereadList(draft, asked, options, preview) {
  if (draft.list?.id !== asked.list.id || !sameRows(rowsOfList(draft), rowsOfList(asked)))
    throw new Error("Those rows changed while the list was being read, so they were left alone. Try again.");
  const old = new Set(rowsOfList(draft));
  const first = draft.rows.findIndex((row) => old.has(row));
  const rows = draft.rows.filter((row) => !old.has(row));
  const place = first < 0 ? rows.findLastIndex((row) => !isBlank(row)) + 1 : first;
  const removed = draft.removed?.filter(([, row]) => row.listId !== draft.list.id);
  const rest = { ...draft, rows, removed: removed?.length ? removed : null };
  return placeList(rest, place, { origin: draft.list.origin, ...options }, preview);
}

function placeList(draft, place, { origin, swap, encoding }, preview) {
  const id = draft.nextId;
  const rows = [...preview.clues, ...preview.skipped]
    .map((row) => ({ ...rowOf(row), listId: id }))
    .filter((row) => !isBlank(row))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const list = {
    id,
    origin,
    swap,
    encoding: encoding ?? preview.encoding?.replace(/^windows-/i, "cp") ?? null,
    name: origin.name ?? null,
    size: rows.length,
    skipped: rows.filter((row) => row.isHeld).length,
    warnings: preview.warnings,
    canSwap: preview.can_swap,
  };
  const longer = insert({ ...draft, list, nextId: id + 1 }, place, rows);
  return withRows(longer, withinLimit(longer.rows));
}

function suggestedName(origin, { title }) {
  const name = title || origin.name?.replace(/\.\w+$/, "").replace(/[_-]+/g, " ") || "";
  return [...name].slice(0, LONGEST_NAME).join("").trim();
}

/** The rows that the server should judge next, or null. Held rows go last and once, for `canTake`. */
export function rowsToCheck(draft) {
  const rows = filledRows(draft);
  const live = rows.filter((row) => !row.isHeld);
  if (!draft.isChecked) return live;
  const unjudged = rows.filter((row) => row.isHeld && row.canTake === undefined);
  return unjudged.length ? [...live, ...unjudged] : null;
}

/** A reply about rows that have changed since is of no use: one row's verdict can hang on another. */
export function takeVerdicts(draft, asked, reply) {
  if (!sameRows(asked, rowsToCheck(draft) ?? [])) return draft;
  const verdicts = new Map(asked.map((row, place) => [row.id, reply.rows[place]]));
  const judged = (row) => {
    if (!verdicts.has(row.id)) return row;
    const { answer, reason } = verdicts.get(row.id);
    return row.isHeld ? { ...row, canTake: !reason } : { ...row, reason, played: answer };
  };
  const staircase = draft.isChecked ? draft.staircase : reply.staircase;
  return { ...draft, rows: draft.rows.map(judged), staircase, isChecked: true };
}

function sameRows(some, others) {
  const isSame = (a, b) =>
    a.id === b.id && a.answer === b.answer && a.clue === b.clue && a.isHeld === b.isHeld;
  return some.length === others.length && some.every((row, place) => isSame(row, others[place]));
}

/** `sent` is now stored as `pack`. What was changed while it was on its way is still to be saved. */
export function markSaved(draft, sent, pack, key) {
  const isSame = draft.name === sent.name && sameRows(filledRows(draft), filledRows(sent));
  if (isSame) return { ...newDraft(key, pack), box: draft.box };
  const name = draft.name || pack.name;
  return { ...draft, key, name, pack: stampOf(pack), isChanged: true };
}

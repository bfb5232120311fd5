/** What a teacher wants to know from {words, players}. A player's `rows` follow the order of `words`. */

const names = new Intl.Collator("en", { sensitivity: "base", numeric: true });

/** "right", "wrong", "passed", or "unreached" for a row that is not there. */
export function markOf(row) {
  if (!row) return "unreached";
  return row.correct ? "right" : row.guess === null ? "passed" : "wrong";
}

/** Each word with its `place`, how many `reached`, `missed` and `passed` it, and its wrong `guesses`, commonest first. */
export function tallyWords({ words, players }) {
  return words.map((word, place) => {
    const counts = { right: 0, wrong: 0, passed: 0, unreached: 0 };
    const guesses = new Map();
    for (const { rows } of players) {
      const mark = markOf(rows[place]);
      counts[mark]++;
      if (mark === "wrong") guesses.set(rows[place].guess, (guesses.get(rows[place].guess) ?? 0) + 1);
    }
    return {
      ...word,
      place,
      reached: players.length - counts.unreached,
      missed: counts.wrong + counts.passed,
      passed: counts.passed,
      guesses: [...guesses].sort(([a, m], [b, n]) => n - m || names.compare(a, b)),
    };
  });
}

/** By how many missed them, and not by the share: one pupil who is far ahead would decide that. */
export const hardestFirst = (tallies) =>
  [...tallies].sort((a, b) => b.missed - a.missed || a.reached - b.reached || a.place - b.place);

export const GROUPS = {
  all: () => true,
  partWay: (player) => player.status === "part_way",
  late: (player) => player.late,
  repeated: (player) => player.repeated,
};

/** How many are in each group, and the `average` number right of those who are `done`, or null. */
export function overview(players) {
  const done = players.filter((player) => player.status === "done");
  const sizes = Object.entries(GROUPS).map(([group, has]) => [group, players.filter(has).length]);
  const right = done.reduce((sum, player) => sum + player.right, 0);
  return {
    ...Object.fromEntries(sizes),
    done: done.length,
    average: done.length ? right / done.length : null,
  };
}

const MARK_ORDER = ["wrong", "passed", "right", "unreached"];
const ORDERS = {
  name: (a, b) => names.compare(a.name, b.name),
  right: (a, b) => a.right - b.right,
  started: (a, b) => Date.parse(a.started_at) - Date.parse(b.started_at),
};

/** `by` is "name", "right", "started", or a word's place, which puts those who missed it first. */
export function sortPlayers(players, { by, isReversed }) {
  const rank = (player) => MARK_ORDER.indexOf(markOf(player.rows[by]));
  const order = ORDERS[by] ?? ((a, b) => rank(a) - rank(b));
  const sign = isReversed ? -1 : 1;
  return [...players].sort((a, b) => sign * order(a, b) || ORDERS.name(a, b) || ORDERS.started(a, b));
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Those of a group whose name holds `search`, whatever its case and accents. */
export function findPlayers(players, { group, search }) {
  const sought = plain(search);
  return players.filter((player) => GROUPS[group](player) && plain(player.name).includes(sought));
}

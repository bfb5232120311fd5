import { h, setChildren } from "../dom.js";
import { counted, duration, number } from "../format.js";
import { section, table } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { allRows, verdictMark } from "./rows.js";

const POLL_MS = 5000;
const UNSHARED_POLL_MS = 20_000;

/** How two games are compared. A `lead` is above 0 when the first is ahead, and `margin` words it. */
const BY_POINTS = {
  caption: "Score",
  total: (game) => number(game.score),
  lead: (game, rival) => game.score - rival.score,
  margin: (game, rival) => `by ${counted(Math.abs(game.score - rival.score), "point")}`,
  cell: (row) => duration(row.time_ms),
};

function outcome(game, rival, measure) {
  const named = (otherwise) => h("bdi", rival.name ?? otherwise);
  const [name, midSentence] = [named("Your friend"), named("your friend")];
  const [lead, margin] = [measure.lead(game, rival), measure.margin(game, rival)];
  if (rival.status === "playing") return [name, " is still playing"];
  if (lead === 0) return ["A tie with ", midSentence];
  return lead > 0 ? ["You beat ", midSentence, ` ${margin}`] : [name, ` won ${margin}`];
}

/** Everyone whom the game is compared with, kept up to date while the recap is open. */
export function headToHead({ api }, game, signal, measure = BY_POINTS) {
  const [element, problem] = [h(".head-to-head"), problemLine()];
  const opened = new Map();
  let [shown, pages, timer] = [null, 1, null];

  function show({ rivals, takers, more_rivals: hasMore }) {
    clearTimeout(timer);
    if (!signal.aborted)
      timer = setTimeout(poll, takers === null && !rivals.length ? UNSHARED_POLL_MS : POLL_MS);
    const news = JSON.stringify([rivals, takers]);
    if (news === shown) return;
    shown = news;
    const onclick = guarded(problem, () => load(pages + 1));
    const items = rivals.map((rival, place) => {
      const key = rival.name ?? place;
      const item = comparison(game, rival, measure, opened.get(key) ?? place === 0);
      item.firstChild.addEventListener("click", () => opened.set(key, !item.open));
      return item;
    });
    element.hidden = !rivals.length;
    const count = takers > 1 && h("p.aside", `${number(takers)} took your challenge. The best come first.`);
    setChildren(
      element,
      section("Head to head", count, items, hasMore && h("button.button", { onclick }, "Show more"), problem),
    );
  }

  async function load(count) {
    const asked = Array.from({ length: count }, (_, page) => api.get(`/games/${game.id}/rivals`, { page }));
    const replies = await Promise.all(asked);
    pages = count;
    show({ ...replies.at(-1), rivals: replies.flatMap((reply) => reply.rivals) });
  }

  function poll() {
    if (document.hidden) return;
    load(pages).catch((error) => {
      if (error.isPassing && !signal.aborted) timer = setTimeout(poll, UNSHARED_POLL_MS);
    });
  }

  document.addEventListener("visibilitychange", poll, { signal });
  addEventListener("focus", poll, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  show(game);
  return element;
}

/** This game beside a rival's, row by row. */
function comparison(game, rival, measure, isOpen) {
  const name = () => h("bdi", rival.name ?? "Friend");
  const side = (row) => h("td", row ? [verdictMark(row), ` ${measure.cell(row)}`] : "–");
  const rows = Array.from({ length: Math.max(game.rows.length, rival.rows.length) }, (_, turn) =>
    h(
      "tr",
      h("th", { scope: "row" }, allRows(game)[turn]?.answer ?? `Row ${turn + 1}`),
      side(game.rows[turn]),
      side(rival.rows[turn]),
    ),
  );
  const total = h(
    "tr.total",
    h("th", { scope: "row" }, measure.caption),
    h("td", measure.total(game)),
    h("td", measure.total(rival)),
  );
  return h(
    "details.versus",
    { open: isOpen },
    h("summary", outcome(game, rival, measure), h("span.points", measure.total(rival))),
    table("comparison", ["Row", "You", name()], [total, rows]),
  );
}

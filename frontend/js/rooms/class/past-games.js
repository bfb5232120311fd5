import { h } from "../../dom.js";
import { counted } from "../../format.js";
import { shortMoment } from "../../packs/due.js";
import { section } from "../../widgets/figures.js";

const SHOWN_AT_FIRST = 6;

const card = ({ id, title, started_at: at, rows, size }) =>
  h(
    "a.card",
    { href: `/class/${id}` },
    h("strong", h("bdi", title)),
    h("span", `${shortMoment(at)} · ${counted(size, "pupil")} · ${counted(rows, "word")}`),
  );

/** The results of the class games that someone has hosted, if there are any. */
export async function pastGames({ api }, me) {
  const { results } = me ? await api.get("/classes") : { results: [] };
  const cards = h(".cards.in-pairs", results.slice(0, SHOWN_AT_FIRST).map(card));
  function showAll({ target }) {
    cards.append(...results.slice(SHOWN_AT_FIRST).map(card));
    cards.children[SHOWN_AT_FIRST].focus();
    target.remove();
  }
  const more = results.length > SHOWN_AT_FIRST && h("button.button", { onclick: showAll }, "Show them all");
  return results.length > 0 && section("Results of class games", cards, more);
}

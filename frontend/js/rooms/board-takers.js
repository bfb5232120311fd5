import { h, setChildren } from "../dom.js";
import { counted, number } from "../format.js";
import { section } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";

const POLL_MS = 5000;

export const wordChips = (words) =>
  h(
    "ul.word-chips",
    words.map((word) => h("li", word)),
  );

export function outcome(name, theirs, own) {
  const [who, margin] = [h("bdi", name), `by ${counted(Math.abs(own - theirs), "point")}`];
  if (theirs === null) return [who, " is still playing"];
  if (theirs === own) return ["A tie with ", who];
  return own > theirs ? ["You beat ", who, ` ${margin}`] : [who, ` won ${margin}`];
}

/** Everyone who took the link to one's board, kept up to date while it is on screen. */
export function boardTakers(api, { id, score }, signal) {
  const [list, problem] = [h("", h("p.aside", "Looking…")), problemLine()];
  const opened = new Set();
  let [shown, pages] = [null, 1];

  function item({ name, score: theirs, words }, place) {
    const key = `${place} ${name}`;
    const none = theirs === null ? "Their words come when they finish." : "They found no words.";
    return h(
      "details.versus",
      { open: opened.has(key), ontoggle: ({ target }) => opened[target.open ? "add" : "delete"](key) },
      h("summary", outcome(name, theirs, score), theirs !== null && h("span.points", number(theirs))),
      words.length ? wordChips(words) : h("p.aside", none),
    );
  }

  async function load(wanted) {
    const ask = (_, page) => api.get(`/room-challenges/${id}/takers`, { page });
    const replies = await Promise.all(Array.from({ length: wanted }, ask));
    const [takers, { count }] = [replies.flatMap((reply) => reply.takers), replies.at(-1)];
    pages = Math.max(pages, wanted);
    problem.textContent = "";
    if (JSON.stringify(replies) === shown) return;
    shown = JSON.stringify(replies);
    const onclick = guarded(problem, () => load(pages + 1));
    setChildren(
      list,
      count === 0 && h("p.aside", "No one has played it yet. Their results will appear here."),
      count > 1 && h("p.aside", `${number(count)} took your challenge. The best come first.`),
      takers.map(item),
      count > takers.length && h("button.button", { onclick }, "Show more"),
    );
  }

  function poll() {
    if (signal.aborted) return clearInterval(timer);
    if (document.hidden) return;
    load(pages).catch((error) => {
      problem.textContent = `This list may be out of date. ${error.message}`;
    });
  }

  const timer = setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll, { signal });
  poll();
  return section("Head to head", list, problem);
}

/** For the Rooms page, since a board outlives its room. */
export function sentBoardCards(boards) {
  const news = ({ takers, best }) => {
    if (!best) return "No one has played it yet";
    if (best.score === null) return [h("bdi", best.name), " is playing it"];
    return [takers > 1 && `${number(takers)} played. `, h("bdi", best.name), ` scored ${number(best.score)}`];
  };
  const card = (board) =>
    h(
      "a.card",
      { href: board.path },
      h("strong", `Boggle: your ${counted(board.score, "point")}`),
      h("span", news(board)),
    );
  return boards.length > 0 && section("Boards you sent", h(".cards", boards.map(card)));
}

import { h, setChildren } from "../../dom.js";
import { counted, number } from "../../format.js";
import { figures, section } from "../../widgets/figures.js";
import { choice, field } from "../../widgets/forms.js";
import { gridTable, legend } from "./grid.js";
import { hardestWords } from "./hardest.js";
import { openPupil } from "./pupil.js";
import { findPlayers, hardestFirst, overview, sortPlayers, tallyWords } from "./sums.js";

const PUPILS_AT_A_TIME = 100;
const SEARCH_FROM = 12;
const GROUP_NAMES = { all: "Everyone", partWay: "Part-way", late: "Late", repeated: "Same name" };
const WORD_ORDERS = [
  ["asked", "As asked"],
  ["hardest", "Hardest first"],
];

/**
 * A class's results: figures, the hardest words, and the grid. `update({words, players})` draws them,
 * and keeps what the reader has chosen. It needs css/results.css. With `onRemove`, a pupil can be removed.
 */
export function createReport({ announce }, signal, onRemove) {
  const view = { group: "all", search: "", words: "asked", limit: PUPILS_AT_A_TIME, showsAllWords: false };
  let sort = { by: "name", isReversed: false };
  let results, tallies;
  const [totals, groups, hardest, more] = [h(""), h(""), h(".hardest-words"), h(".actions")];
  const grid = h(".marks-frame", { role: "region", "aria-label": "Every answer", tabindex: "0" });
  const count = h("p.aside", { role: "status" });
  // Many devices draw no scroll bar, and the last line in view would pass for the last pupil.
  const scrollNote = h("p.aside.on-screen", { hidden: true }, "Scroll the grid to see the other pupils.");
  new ResizeObserver(() => {
    scrollNote.hidden = grid.scrollHeight <= grid.clientHeight + 1;
  }).observe(grid);
  const oninput = ({ target }) => choose({ search: target.value });
  const search = field("Find a name", { type: "search", autocomplete: "off", oninput });
  const wordOrder = choice("Words", "words", WORD_ORDERS, view.words, (words) => choose({ words }));

  function choose(changes) {
    Object.assign(view, { limit: PUPILS_AT_A_TIME }, changes);
    drawGrid();
  }

  function onSort(by) {
    sort = { by, isReversed: sort.by === by && !sort.isReversed };
    drawGrid();
    const heading = grid.querySelector(`[data-sort="${by}"]`);
    heading.focus({ preventScroll: true });
    announce(`Sorted by ${heading.textContent}${sort.isReversed ? ", reversed" : ""}.`);
  }

  function showMore() {
    const first = view.limit;
    choose({ limit: first + PUPILS_AT_A_TIME });
    grid.querySelectorAll("tbody button")[first].focus();
  }

  function drawGrid(limit = view.limit) {
    const found = sortPlayers(findPlayers(results.players, view), sort);
    const shown = found.slice(0, limit);
    const words = view.words === "hardest" ? hardestFirst(tallies) : tallies;
    const onOpen = (player) => openPupil(player, results.words, signal, onRemove);
    setChildren(grid, gridTable(shown, words, sort, { onSort, onOpen }));
    const isPart = shown.length < results.players.length;
    const part = `Showing ${number(shown.length)} of ${counted(results.players.length, "pupil")}.`;
    count.textContent = found.length === 0 ? "No one matches." : isPart ? part : "";
    setChildren(
      more,
      shown.length < found.length && h("button.button", { onclick: showMore }, "Show more pupils"),
    );
  }

  function drawHardest(showsAll = view.showsAllWords) {
    setChildren(hardest, hardestWords(tallies, showsAll, showAllWords));
  }

  function showAllWords() {
    const first = hardest.querySelectorAll("li").length;
    view.showsAllWords = true;
    drawHardest();
    Object.assign(hardest.querySelectorAll("li")[first], { tabIndex: -1 }).focus();
  }

  function drawOverview() {
    const sizes = overview(results.players);
    const average = sizes.average === null ? "–" : `${Number(sizes.average.toFixed(1))}/${tallies.length}`;
    setChildren(
      totals,
      figures(
        ["Finished", number(sizes.done)],
        ["Part-way", number(sizes.partWay)],
        results.due && ["Late", number(sizes.late)],
        ["Average", average],
      ),
    );
    if (!sizes[view.group]) view.group = "all";
    const chips = Object.entries(GROUP_NAMES)
      .filter(([group]) => sizes[group] > 0)
      .map(([group, name]) => [group, `${name} (${number(sizes[group])})`]);
    setChildren(
      groups,
      choice("Pupils", "group", chips, view.group, (group) => choose({ group })),
    );
    groups.hidden = chips.length < 2;
    search.hidden = sizes.all < SEARCH_FROM && !view.search;
  }

  // Paper has no "Show more".
  function drawLists(isWhole) {
    if (!results) return;
    drawGrid(isWhole ? Infinity : view.limit);
    drawHardest(isWhole || view.showsAllWords);
  }
  addEventListener("beforeprint", () => drawLists(true), { signal });
  addEventListener("afterprint", () => drawLists(false), { signal });

  const element = h(
    ".report",
    totals,
    section("Hardest words", hardest),
    h(
      "section.every-pupil",
      h("h2", "Every pupil"),
      h(".filters", groups, wordOrder, search),
      h(
        "p.aside.on-screen",
        "Choose a heading to sort by it, or a name to see that pupil’s answers",
        onRemove ? " or remove them." : ".",
      ),
      legend(),
      grid,
      scrollNote,
      count,
      more,
    ),
  );
  return {
    element,
    update(latest) {
      [results, tallies] = [latest, tallyWords(latest)];
      drawOverview();
      drawLists(false);
    },
  };
}

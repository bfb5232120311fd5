import { h } from "../../dom.js";
import { percent } from "../../format.js";
import { shortMoment } from "../due.js";
import { markOf } from "./sums.js";

// Each has a shape of its own, for a page printed in black and white.
const SIGNS = { right: "✓", wrong: "×", passed: "–", unreached: "" };
const MARKS = { right: "Right", wrong: "Wrong", passed: "No answer", unreached: "Not reached" };

export const legend = () =>
  h(
    "p.key-line",
    Object.keys(MARKS).map((mark) =>
      h("span", h(`i.sign.is-${mark}`, { "aria-hidden": "true" }, SIGNS[mark]), `${MARKS[mark]} `),
    ),
  );

export const notesOn = (player, total) =>
  [
    player.status === "part_way" && `Part-way: ${player.rows.filter(Boolean).length} of ${total}`,
    player.late && "Late",
    player.repeated && "Same name",
  ].filter(Boolean);

/** Pupils by words. `words` are tallies, in the order of the columns; `sort` is as `sortPlayers` takes it. */
export function gridTable(players, words, sort, { onSort, onOpen }) {
  function heading(kind, by, label, title) {
    const direction = sort.by === by && (sort.isReversed ? "descending" : "ascending");
    return h(
      `th.${kind}`,
      { scope: "col", "aria-sort": direction },
      h("button", { type: "button", title, "data-sort": by, onclick: () => onSort(by) }, h("span", label)),
    );
  }

  const line = (player) =>
    h(
      "tr",
      h(
        "th.pupil",
        { scope: "row" },
        h(
          "button",
          { type: "button", "aria-haspopup": "dialog", onclick: () => onOpen(player) },
          h("bdi", player.name),
          notesOn(player, words.length).map((note) => [" ", h("small", note)]),
        ),
      ),
      h("td.sum", player.right),
      words.map(({ place }) => cell(player.rows[place])),
      h("td.started", shortMoment(player.started_at)),
    );

  const share = ({ reached, missed }) =>
    h("td", reached ? percent(reached - missed, reached).slice(0, -1) : "");
  return h(
    "table.marks",
    { "aria-label": "Pupils by words", vars: { words: words.length } },
    h(
      "thead",
      h(
        "tr",
        heading("pupil", "name", "Name"),
        heading("sum", "right", `Right of ${words.length}`),
        words.map(({ place, answer, spelling, clue }) => heading("asked", place, spelling ?? answer, clue)),
        heading("started", "started", "Started"),
      ),
    ),
    h(
      "tbody",
      h(
        "tr.class-line",
        h("th.pupil", { scope: "row" }, "Class, % right"),
        h("td"),
        words.map(share),
        h("td"),
      ),
      players.map(line),
    ),
  );
}

// Without the conveniences of `h`, since a full grid has 50,000 of these.
function cell(row) {
  const mark = markOf(row);
  const element = document.createElement("td");
  element.className = `sign is-${mark}`;
  element.textContent = SIGNS[mark];
  element.setAttribute("aria-label", mark === "wrong" ? `Wrong: ${row.guess}` : MARKS[mark]);
  if (mark === "wrong") element.title = row.guess;
  return element;
}

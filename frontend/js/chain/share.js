import { h } from "../dom.js";
import { gameName, number } from "../format.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { extent, verdictOf } from "./rows.js";

const SQUARES = {
  standard: { right: "🟩", wrong: "🟥", passed: "⬛" },
  safe: { right: "🟦", wrong: "🟧", passed: "⬛" },
};
const PAPER = "⬜";
// What a phone's message bubble holds without wrapping.
const WIDTH = 10;
const DRAWN_ROWS = 12;

/** The staircase in squares, scaled to fit a message. Later rows get one square each. */
export function drawStaircase(rows, colours) {
  const square = (row) => SQUARES[colours][verdictOf(row)];
  const drawn = rows.slice(0, DRAWN_ROWS);
  const [left, right] = extent(drawn);
  const scale = Math.min(WIDTH / (right - left), 1);
  const column = (col) => Math.round((col - left) * scale);
  const lines = drawn.map((row) => {
    const from = Math.min(column(row.col), column(right) - 1);
    const to = Math.max(column(row.col + row.answer.length), from + 1);
    return PAPER.repeat(from) + square(row).repeat(to - from) + PAPER.repeat(column(right) - to);
  });
  if (rows.length > DRAWN_ROWS) lines.push(`and ${rows.length - DRAWN_ROWS} more:`);
  for (let from = DRAWN_ROWS; from < rows.length; from += WIDTH)
    lines.push(
      rows
        .slice(from, from + WIDTH)
        .map(square)
        .join(""),
    );
  return lines;
}

function shareText(game, link, colours) {
  const right = game.rows.filter((row) => row.correct).length;
  const heading = [
    `AcrossWords ${gameName(game)}`,
    `${number(game.score)} points, ${right}/${game.rows.length} right`,
  ];
  return [...heading, ...drawStaircase(game.rows, colours), link].join("\n");
}

export async function openShare({ api, preferences }, game, signal) {
  const link = location.origin + (await api.post(`/games/${game.id}/challenge`)).path;
  const text = shareText(game, link, preferences.get("colours"));
  const preview = h("pre.share-text", { tabindex: "0" }, text);
  const status = h("p.status", { role: "status" });

  const copy = (what) => () => copyText(what, preview, status);
  const ways = h(
    ".actions",
    h("button.button.primary", { onclick: copy(text), autofocus: true }, "Copy result"),
    h("button.button", { onclick: copy(link) }, "Copy link"),
    navigator.share &&
      h("button.button", { onclick: () => navigator.share({ text }).catch(() => {}) }, "Send…"),
  );
  const about = h(
    "p",
    "Whoever opens the link plays the same chain against your pace. It gives no answer away.",
  );
  openDialog("Challenge a friend", [about, preview, ways, status], signal);
}

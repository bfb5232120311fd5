import { h, setChildren, svg } from "../dom.js";

/** A Boggle board that can show a path through its tiles. */
export function createTiles({ board, bonuses = {}, values }) {
  const [width, height, letters] = [board[0].length, board.length, board.flat()];
  const tiles = letters.map((tile, cell) =>
    h(
      ".tile",
      { "data-bonus": bonuses[cell] },
      h("span", tile === "qu" ? "Qu" : tile.toUpperCase()),
      bonuses[cell] && h("b", bonuses[cell]),
      values && h("small", values[cell]),
    ),
  );
  const line = svg("polyline");
  const spoken = board.map((row) => row.join(" ").toUpperCase()).join("; ");
  const overlay = svg("svg", { viewBox: `0 0 ${width} ${height}` }, line);
  const element = h(
    ".tiles",
    { role: "img", "aria-label": `The board: ${spoken}`, vars: { width, height } },
    tiles,
    overlay,
  );
  const place = (cell) => [cell % width, Math.floor(cell / width)];
  const touch = (a, b) => a !== b && place(a).every((index, axis) => Math.abs(index - place(b)[axis]) <= 1);

  function pathFor(word, path = []) {
    if (!word) return path;
    for (const [cell, tile] of letters.entries()) {
      const fits = word.startsWith(tile) || (word === "q" && tile === "qu");
      if (!fits || path.includes(cell) || (path.length && !touch(path.at(-1), cell))) continue;
      const whole = pathFor(word.slice(tile.length), [...path, cell]);
      if (whole) return whole;
    }
    return null;
  }

  return {
    element,
    touch,
    pathFor,
    spell: (path) => path.map((cell) => letters[cell]).join(""),

    show(path) {
      for (const [cell, tile] of tiles.entries()) {
        tile.classList.toggle("is-used", path.includes(cell));
        tile.classList.toggle("is-first", path[0] === cell);
      }
      line.setAttribute("points", path.map((cell) => place(cell).map((index) => index + 0.5)).join(" "));
    },

    /** The tile under a pointer, if it is within `reach` of that tile's centre, in tile widths. */
    cellAt({ clientX, clientY }, reach) {
      const box = element.getBoundingClientRect();
      const [x, y] = [
        ((clientX - box.left) / box.width) * width,
        ((clientY - box.top) / box.height) * height,
      ];
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      return isInside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach
        ? Math.floor(y) * width + Math.floor(x)
        : null;
    },
  };
}

/** Words that show their path on `tiles` when chosen. Each is {word, points, path}. */
export function wordButtons(words, tiles, isOwn = () => false) {
  const list = h("ul.word-buttons");
  const item = (entry) => {
    const onclick = () => {
      for (const chosen of document.querySelectorAll(".word-buttons [aria-current]"))
        chosen.ariaCurrent = null;
      button.ariaCurrent = "true";
      tiles.show(entry.path);
    };
    const button = h(
      isOwn(entry) ? "button.is-own" : "button",
      { type: "button", onclick },
      entry.word,
      h("small", entry.points),
    );
    return h("li", button);
  };
  setChildren(list, words.map(item));
  return list;
}

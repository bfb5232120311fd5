/**
 * Which tile each of the row's `letters` uses up: `used[tile]` is its cell, and `strays` are the cells
 * for which none is left. A tile stays with the cell that it had `before`; a blank stands for any letter.
 */
export function matchTiles(tiles, letters, before = []) {
  const used = tiles.map((tile, n) => (tile && letters[before[n]] === tile ? before[n] : null));
  const claim = (cell, wanted) => {
    const n = tiles.findIndex((tile, place) => tile === wanted && used[place] === null);
    if (n >= 0) used[n] = cell;
    return n >= 0;
  };
  const strays = [...letters.keys()]
    .filter((cell) => letters[cell] && !used.includes(cell) && !claim(cell, letters[cell]))
    .filter((cell) => !claim(cell, null));
  return { used, strays };
}

// Chance would now and then begin a slur or an obscenity. games/summit/spoilers.py has the same list.
const UNSIGHTLY = /NIG|FAG|FUC|CUNT|SHIT|RAPE|PAKI|KIKE|SPIC|COON|SLUT|TWAT|NAZI/;
const MOST_TRIES = 20;

/** A new `order` of the tiles, which reads differently if it can. */
export function shuffled(order, tiles, random = Math.random) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const next = reordered(order, tiles, random);
    if (!UNSIGHTLY.test(next.map((tile) => tiles[tile] ?? "").join(""))) return next;
  }
  return order;
}

function reordered(order, tiles, random) {
  const next = [...order];
  for (let last = next.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [next[last], next[other]] = [next[other], next[last]];
  }
  const readsTheSame = next.every((tile, place) => tiles[tile] === tiles[order[place]]);
  return readsTheSame ? [...order.slice(1), order[0]] : next;
}

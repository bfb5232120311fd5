const DURATION_MS = 1300;
// The share of that time at which the whole staircase is in view, and at which it sets off again.
const [WHOLE, LEAVING] = [0.45, 0.65];
const SHARE_OF_SCREEN = 0.85;

// By a game's address. The stage is long gone when a slow connection brings the recap.
const lastRows = new Map();

/** Note where a game's open row stands as its screen is left. */
export const leaveAt = (address, row) => lastRows.set(address, row.getBoundingClientRect());

/** Start on the last row, where play left it; draw back to the whole staircase; settle into the page. */
export function drawBack(whole) {
  const leftAt = lastRows.get(location.pathname);
  lastRows.clear();
  if (!leftAt?.height || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const steps = whole.querySelector(".steps");
  const box = steps.getBoundingClientRect();
  const last = steps.querySelector(".step:last-of-type .row").getBoundingClientRect();
  // The transform that puts a point of the staircase on a point of the screen.
  const pose = (scale, [x, y], [toX, toY]) =>
    `translate(${toX - box.x - scale * (x - box.x)}px, ${toY - box.y - scale * (y - box.y)}px) scale(${scale})`;
  const near = leftAt.height / last.height;
  const far = Math.min(SHARE_OF_SCREEN * near, (SHARE_OF_SCREEN * innerHeight) / box.height, 1);
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  const drawnBack = pose(far, middle, [innerWidth / 2, innerHeight / 2]);
  steps.animate(
    [
      { transform: pose(near, [last.x, last.y], [leftAt.x, leftAt.y]), easing: "ease-in-out" },
      { transform: drawnBack, offset: WHOLE },
      { transform: drawnBack, offset: LEAVING, easing: "ease-in-out" },
      { transform: pose(1, middle, middle) },
    ],
    DURATION_MS,
  );
  for (let part = steps; part !== document.body; part = part.parentElement)
    for (const other of part.parentElement.children)
      if (other !== part) other.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, DURATION_MS);
  whole.classList.add("is-drawn-back");
}

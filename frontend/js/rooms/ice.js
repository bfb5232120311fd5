import { svg } from "../dom.js";
import { SHAPES } from "./seats.js";

const ROW_HEIGHT = 0.866;
export const SIDEWAYS = "(max-height: 27.99rem) and (min-width: 35rem)";
const SLIDE_MS = 220;
const HEXAGON = "0,-.55 .476,-.275 .476,.275 0,.55 -.476,.275 -.476,-.275";

export const keyOf = ([x, y]) => `${x},${y}`;
const upright = ([x, y]) => [x + y / 2, y * ROW_HEIGHT];
const turned = ([x, y]) => [y * ROW_HEIGHT, -(x + y / 2)];

function spans(centres) {
  return [0, 1].map((axis) => {
    const along = centres.map((centre) => centre[axis]);
    return Math.max(...along) - Math.min(...along);
  });
}

/** Boards are made tall, for a phone. On its side, a quarter turn gives them larger cells. */
function layoutOf(pastures) {
  const [width, height] = spans(pastures.map(({ x, y }) => upright([x, y])));
  return matchMedia(SIDEWAYS).matches && height > width ? turned : upright;
}

function penguin(colour, amount) {
  return svg(
    "g.penguin",
    svg("path.body", {
      d: "M0-.44c.17 0 .22.15.24.27l.14.24-.1.02C.28.3.16.41 0 .41S-.28.3-.28.09l-.1-.02.14-.24C-.22-.29-.17-.44 0-.44",
    }),
    svg("ellipse.belly", { cy: 0.12, rx: 0.22, ry: 0.25 }),
    svg("path.eyes", { d: "M-.08-.29h0M.08-.29h0" }),
    svg("path.beak", { d: "M-.06-.23h.12L0-.14z" }),
    // Drawn large and scaled down, because browsers round tiny font sizes.
    svg("text.amount", { transform: "scale(.01)", y: 23 }, amount),
    svg("text.shape", { transform: "scale(.01)", x: 35, y: -14 }, SHAPES[colour]),
  );
}

/** Show how a move came about: a split slides along its line, and a first stack drops in. */
export function showMove(ice, pastures, cells) {
  if (!cells.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [from, to] = [cells[0], cells.at(-1)].map(layoutOf(pastures));
  const start = cells.length > 1 ? `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px)` : "scale(1.8)";
  ice
    .querySelector(`[data-cell="${keyOf(cells.at(-1))}"] .penguin`)
    .animate({ transform: [start, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
}

/**
 * The board as a drawing. `marks` gives, by cell key, {kind, label, onChoose} for each cell that can
 * be chosen, and `trail` is a list of cells to join with a line.
 */
export function drawIce(pastures, marks = new Map(), trail = []) {
  const centreOf = layoutOf(pastures);
  const centres = pastures.map(({ x, y }) => centreOf([x, y]));
  const [left, top] = [0, 1].map((axis) => Math.min(...centres.map((centre) => centre[axis])) - 0.62);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...centres.map((centre) => centre[axis])) + 0.62);

  function cell({ x, y, stack, is_blocked: isBlocked }, place) {
    const mark = marks.get(keyOf([x, y]));
    const holding = stack.amount ? `${stack.amount} ${stack.color}` : "empty";
    const choosable = mark && {
      role: "button",
      tabindex: "0",
      onclick: mark.onChoose,
      onkeydown(event) {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        mark.onChoose();
      },
    };
    const attributes = {
      role: "img",
      "aria-label": `${mark ? `${mark.label} ` : ""}${x}, ${y}: ${holding}`,
      "data-cell": keyOf([x, y]),
      "data-colour": stack.amount > 0 && stack.color,
      transform: `translate(${centres[place]})`,
      ...choosable,
    };
    const kinds = ["floe", mark && `is-${mark.kind}`, isBlocked && "is-blocked"].filter(Boolean);
    return svg(
      `g.${kinds.join(".")}`,
      attributes,
      svg("polygon", { points: HEXAGON, transform: centreOf === turned && "rotate(90)" }),
      stack.amount > 0 ? penguin(stack.color, stack.amount) : mark && svg("circle.spot", { r: 0.13 }),
    );
  }

  const line = svg("polyline.trail", { points: trail.map(centreOf).join(" ") });
  const cells = pastures.map(cell);
  const [empty, held] = [false, true].map((isHeld) =>
    cells.filter((_, place) => pastures[place].stack.amount > 0 === isHeld),
  );
  return svg(
    "svg.ice",
    { viewBox: `${left} ${top} ${right - left} ${bottom - top}`, role: "group", "aria-label": "The ice" },
    empty,
    line,
    held,
  );
}

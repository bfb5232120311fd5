import { h } from "../dom.js";

const FLIGHT_MS = 450;
const CONFETTI = 28;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Bring an element to its place from the box `from`, where it seems to have been. */
export function flyIn(element, from, duration = FLIGHT_MS) {
  const to = element.getBoundingClientRect();
  if (isStill() || !from?.width || !to.width) return;
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  element.animate(
    { transform: [`translate(${x}px, ${y}px) scale(${from.width / to.width})`, "none"], zIndex: [2, 2] },
    { duration, easing: "cubic-bezier(0.5, 0, 0.3, 1)" },
  );
}

/** Little squares that burst from the middle of the element that holds them. */
export function confetti() {
  const piece = (_, n) =>
    h("i", { vars: { angle: `${(360 * n) / CONFETTI}deg`, reach: `${4 + 7 * Math.random()}rem` } });
  return h(".confetti", { "aria-hidden": "true" }, Array.from({ length: CONFETTI }, piece));
}

import { h } from "./dom.js";

const KEPT = 4;

/** Speak to a screen reader. Each message is a new line, so one does not cut off another. */
export function createAnnouncer(region) {
  return (message) => {
    region.append(h("p", message));
    while (region.children.length > KEPT) region.firstChild.remove();
  };
}

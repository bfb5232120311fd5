import { lesson } from "../../chain/lesson.js";
import { extent, rowElement } from "../../chain/rows.js";
import { h, setChildren } from "../../dom.js";
import { counted } from "../../format.js";
import { scrollToFirstRow } from "../first-row.js";

const FEWEST_COLUMNS = 12;

/** The chain that the words make, with the bridges that a player is given. */
export function staircasePreview() {
  const [picture, caption] = [h(".fitted"), h("p.aside")];
  const frame = h(".pack-stairs", { tabindex: "0", role: "img" }, picture);
  const example = lesson();
  let shown = null;

  function update(steps, words) {
    const bridges = steps.flatMap((step) => step.bridges).length;
    frame.hidden = !steps.length;
    example.hidden = !frame.hidden || words > 0;
    caption.textContent = captionOf(steps.length, bridges, words);
    if (steps === shown || !steps.length) return;
    shown = steps;
    const rows = steps.flatMap((step) => [...step.bridges.map((row) => ({ ...row, isBridge: true })), step]);
    const [left, right] = extent(rows);
    const columns = Math.max(right - left, FEWEST_COLUMNS);
    const vars = { origin: left - (columns - right + left) / 2, columns };
    const drawn = rows.map((row) => rowElement(row, row.answer, row.isBridge ? "stone" : "word"));
    setChildren(picture, h(".staircase", { vars }, drawn));
    // On the next frame, since a restored draft is drawn before it is on the page.
    requestAnimationFrame(() => scrollToFirstRow(frame));
    const spoken = rows.map((row) => `${row.isBridge ? "bridge " : ""}${row.answer.toLowerCase()}`);
    frame.setAttribute("aria-label", `The staircase: ${spoken.join(", ")}`);
  }

  return { element: h("section.pack-preview", h("h2", "The staircase"), example, frame, caption), update };
}

function captionOf(shown, bridges, words) {
  if (!shown && words) return "Your words are joined up here once they have been checked.";
  if (!shown) return "Each answer overlaps the last. Your words will be joined up here.";
  return [
    words > shown && `These are the first ${shown}, as many as one game asks.`,
    bridges > 0 &&
      `The faint rows (${counted(bridges, "bridge")}) come filled in, so that players are asked only your words.`,
    shown > 1 && "The order changes from game to game.",
  ]
    .filter(Boolean)
    .join(" ");
}

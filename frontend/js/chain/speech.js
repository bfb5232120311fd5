import { counted } from "../format.js";

/** The row's shape in words: "5 letters, starting with Z A". */
export function spokenPattern({ pattern }) {
  const [start, end] = pattern.split(/_+/).map((letters) => [...letters].join(" "));
  const parts = [
    counted(pattern.length, "letter"),
    start && `starting with ${start}`,
    end && `ending with ${end}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function spokenRow(current) {
  const given = current.bridges?.map((bridge) => bridge.answer).join(", then ");
  const clue = current.clue.replaceAll(/_{2,}/g, "blank");
  return `${clue}. ${spokenPattern(current)}.${given ? ` Given above it: ${given}.` : ""}`;
}

export function spokenCursor({ letters, cursor }) {
  return cursor < 0 ? "End of the row" : `Letter ${cursor + 1}, ${letters[cursor] || "blank"}`;
}

import { counted } from "../format.js";

/** "6 letters", or for a phrase "2 words (2, 4)". */
export function answerSize({ pattern, word_lengths: words = [] }) {
  return words.length ? `${words.length} words (${words.join(", ")})` : counted(pattern.length, "letter");
}

/** The row's shape in words: "5 letters, starting with Z A". */
export function spokenPattern(current) {
  const [start, end] = current.pattern.split(/_+/).map((letters) => [...letters].join(" "));
  const parts = [answerSize(current), start && `starting with ${start}`, end && `ending with ${end}`];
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

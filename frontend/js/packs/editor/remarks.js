import { otherAnswers } from "./draft.js";

export const sentence = (phrase) =>
  `${phrase[0].toUpperCase()}${phrase.slice(1)}`.replace(/(?<![.?!])$/, ".");

/** What the editor says under a row. */
export function remarksOn(row, fault) {
  const where = row.source?.number || (row.line && `Line ${row.line}`);
  if (fault) return row.isHeld && where ? `${where}: ${fault}.` : sentence(fault);
  const isKept = otherAnswers(row).length > 0;
  return [
    row.wasSkipped && !row.reason && "Now in the pack.",
    !row.reason && row.played && row.played !== row.answer.trim().toUpperCase() && `Played as ${row.played}.`,
    row.also &&
      `${isKept ? "Also right" : `No longer right, as it went with ${row.alsoFor}`}: ${row.also.join(", ")}.`,
    givesItselfAway(row) && "The clue has the answer in it.",
  ]
    .filter(Boolean)
    .join(" ");
}

const spaced = (text) =>
  ` ${
    text
      .toUpperCase()
      .match(/\p{L}+/gu)
      ?.join(" ") ?? ""
  } `;
const givesItselfAway = ({ answer, clue }) =>
  /\p{L}{3}/u.test(answer) && spaced(clue).includes(spaced(answer));

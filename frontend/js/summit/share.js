import { SQUARES_A_LINE } from "../chain/share.js";
import { clockTime } from "./medals.js";
import { againstPar } from "./wording.js";

const SQUARES = {
  standard: { clean: "🟩", helped: "🟨", lost: "⬛", free: "⬜" },
  safe: { clean: "🟦", helped: "🟧", lost: "⬛", free: "⬜" },
};
const MEDALS = { gold: "🥇 Gold", silver: "🥈 Silver", bronze: "🥉 Bronze" };

function kindOf({ free, correct, penalty_ms: penaltyMs }) {
  if (free) return "free";
  return correct ? (penaltyMs > 0 ? "helped" : "clean") : "lost";
}

function resultLine(game) {
  if (!game.medal) return game.ended_early ? "Ended early" : "The riddle got away";
  return `${MEDALS[game.medal]} in ${clockTime(game.total_ms)}, ${againstPar(game).toLowerCase()}`;
}

/** Six lines at most, and no letter of any answer. */
export function shareText(game, link, colours) {
  const squares = game.rows.map((row) => SQUARES[colours][kindOf(row)]);
  const riddle = `Riddle ${squares.pop()}`;
  const half = Math.ceil(squares.length / 2);
  const lines = squares.length > SQUARES_A_LINE ? [squares.slice(0, half), squares.slice(half)] : [squares];
  const mark = game.replay ? " (replay)" : game.rankable ? "" : " (unranked)";
  const title = `AcrossWords Summit #${game.number}${mark}`;
  return [title, resultLine(game), ...lines.map((line) => line.join("")), riddle, link].join("\n");
}

export const SHARING = {
  title: "Share your Summit",
  about: "The link shows the riddle and opens a friend’s own attempt. It gives no answer away.",
  text: shareText,
};

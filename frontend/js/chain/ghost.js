import { h, setVars } from "../dom.js";
import { number } from "../format.js";

/** Where the sender of a challenge had got to, this far into their own game. */
export function paceAt(rival, elapsedMs) {
  let [time, rows, score] = [0, 0, 0];
  for (const row of rival.rows) {
    time += row.time_ms;
    if (time > elapsedMs) return { rows, score };
    rows++;
    score = Math.max(score + row.points, 0);
  }
  return { rows, score: rival.score };
}

export function createGhost(rival) {
  const lane = (kind, name) => {
    const [track, score] = [h(".track", h("i")), h("span.pace")];
    return { element: h(`.lane.is-${kind}`, h("bdi", name), track, score), track, score };
  };
  const [own, theirs] = [lane("own", "You"), lane("ghost", rival.name ?? "Your friend")];
  return {
    element: h(".ghost", own.element, theirs.element),
    showTime(game, elapsedMs) {
      const goal = Math.max(rival.rows.length, game.turn, 1);
      const paces = [
        [own, { rows: game.turn, score: game.score }],
        [theirs, paceAt(rival, elapsedMs)],
      ];
      for (const [{ track, score }, pace] of paces) {
        setVars(track, { full: pace.rows / goal });
        score.textContent = number(pace.score);
      }
    },
  };
}

import { playScreen } from "../chain/play.js";
import { recapScreen } from "../chain/recap.js";

export async function gameScreen(app, { id, handed, signal }) {
  const game = handed ?? (await app.api.get(`/games/${id}`));
  signal.throwIfAborted();
  return game.status === "over" ? recapScreen(app, game, signal) : playScreen(app, game, signal);
}

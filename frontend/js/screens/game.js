import { createGhost } from "../chain/ghost.js";
import { playScreen } from "../chain/play.js";
import { recapScreen } from "../chain/recap.js";
import { ignoreStrayTaps } from "../dom.js";
import { loadSummit } from "../summit/load.js";
import { stamped } from "../widgets/countdown.js";

export async function gameScreen(app, { id, handed, signal }) {
  const path = `/games/${id}`;
  const game = handed ?? (await stamped(() => app.api.get(path)));
  const summit = game.mode === "summit" ? await loadSummit() : null;
  signal.throwIfAborted();
  if (game.status === "over") return (summit?.endScreen ?? recapScreen)(app, game, signal);

  const otherTabs = new BroadcastChannel(path);
  const sender = game.rivals.find((rival) => rival.sender);
  const link = {
    panel: sender && !summit && createGhost(sender),
    get: () => app.api.get(path),
    async post(route, move) {
      const reply = await app.api.post(`${path}/${route}`, move);
      if (!signal.aborted) otherTabs.postMessage("moved");
      return reply;
    },
    async end(reply) {
      await app.router.show(reply.rows && reply);
      ignoreStrayTaps(document.body);
    },
  };
  const screen = playScreen(app, game, link, signal, summit?.createView);
  // Play does not wait for this, and loses only a flourish if it fails.
  if (game.rankable && !summit)
    app.session.me().then(
      (me) => screen.setBest(me?.user.bests[game.mode]),
      () => {},
    );
  otherTabs.onmessage = screen.refresh;
  signal.addEventListener("abort", () => otherTabs.close());
  return screen;
}

import { ApiError } from "../api.js";
import { createGhost } from "../chain/ghost.js";
import { playScreen } from "../chain/play.js";
import { recapScreen } from "../chain/recap.js";
import { ignoreStrayTaps } from "../dom.js";
import { loadSummit } from "../summit/load.js";
import { stamped } from "../widgets/countdown.js";
import { loadStyles } from "../widgets/styles.js";

async function loadPackGame() {
  const [module] = await Promise.all([import("../packs/game.js"), loadStyles("homework")]).catch(() => {
    throw new ApiError(0, "offline", "This game could not be loaded. Check your connection and reload.");
  });
  return module;
}

export async function gameScreen(app, { id, query, handed, signal }) {
  const path = `/games/${id}`;
  const game = handed ?? (await stamped(() => app.api.get(path)));
  const summit = game.mode === "summit" ? await loadSummit() : null;
  const pack = game.total && !summit ? await loadPackGame() : null;
  signal.throwIfAborted();
  if (game.assignment && handed) pack.takeTurn(app.preferences, game.assignment);
  // On a shared device, Back or a "Resume" link may lead to another pupil's homework.
  if (
    game.assignment &&
    ((query.has("resume") && !game.replay) || pack.isAnothers(app.preferences, game.assignment))
  ) {
    app.router.go(`/h/${game.assignment.id}`, undefined, { replace: true });
    return null;
  }
  if (game.status === "over") return ((summit ?? pack)?.endScreen ?? recapScreen)(app, game, signal);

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
  const screen = playScreen(
    app,
    game,
    link,
    signal,
    game.assignment ? pack.homeworkView : summit?.createView,
  );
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

import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { guarded } from "../widgets/forms.js";

export async function startGame({ api, session, router }, options) {
  const game = await session.asPlayer(() => api.post("/games", { ...options, tz: timeZone() }));
  await router.go(`/game/${game.id}`, game);
}

export function startButton(app, kind, label, options, problem) {
  return h(`button.${kind}`, { onclick: guarded(problem, () => startGame(app, options)) }, label);
}

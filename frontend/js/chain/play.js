import { gameName } from "../format.js";
import { createCountdown, stamped } from "../widgets/countdown.js";
import { persistently } from "../widgets/retry.js";
import { begin, step, timeLeft, trouble } from "./machine.js";
import { createView } from "./view.js";

/**
 * A game in play: feeds the machine its events, and shows or sends whatever changed. `link` is the
 * way to the game, solo or in a race: {post(route, move), get(), end(reply), quit?(), panel?}.
 * A mode with a look of its own brings a `viewOf` like `createView`.
 */
export function playScreen(app, first, link, signal, viewOf = createView) {
  const view = viewOf(app, first, link.panel, act, signal);
  let state = null;
  let sending = new AbortController();

  function dispatch(type, details) {
    if (state && !signal.aborted) enter(step(state, { type, now: performance.now(), ...details }));
  }

  function enter(next) {
    const before = state ?? {};
    state = next;
    if (next === before) return;
    if (next.phase === "lost") return app.router.show();
    if (next.phase === "over") return view.showEnd(next.game, () => link.end(next.game));
    show(next, before);
    if (next.request && next.request !== before.request) send(next.request);
  }

  function show(next, before) {
    const { game, entry, refusal, miss } = next;
    if (game.turn > before.game?.turn) view.showResult(game);
    if (miss && miss !== before.miss) view.showMiss(game, miss);
    if (game.turn !== before.game?.turn || game.current.pattern !== before.game.current.pattern)
      view.showRow(game);
    if (entry !== before.entry) view.showEntry(entry);
    if (refusal && refusal !== before.refusal) view.refuse(refusal.text);
    view.showTime(game, timeLeft(next), next.now - (game.askedAt ?? next.now));
    view.showConnection(next.phase === "waiting", trouble(next));
  }

  /** Every move names its turn, so sending it again after a lost reply cannot score twice. */
  function send(request) {
    sending.abort();
    sending = new AbortController();
    const attempt = () =>
      stamped(() => (request.route ? link.post(request.route, request.body) : link.get()));
    persistently(attempt, (isDown) => dispatch("connection", { request, isDown }), sending.signal).then(
      (reply) => dispatch("reply", { request, reply }),
      (error) => dispatch("failure", { request, error }),
    );
  }

  function act(action) {
    if (action === "quit") return link.quit ? link.quit() : view.askToQuit(() => dispatch("quit"));
    dispatch("key", { action });
    if (state?.phase === "typing") view.speakEdit(action, state.entry);
  }

  const refresh = () => dispatch("doubt");
  createCountdown({ onTick: () => dispatch("tick"), onDoubt: refresh, signal });
  addEventListener("offline", () => dispatch("connection", { isDown: true }), { signal });
  signal.addEventListener("abort", () => sending.abort());

  return {
    title: gameName(first),
    element: view.element,
    fullScreen: true,
    /** The game may have moved elsewhere. */
    refresh,
    /** The game is known to have reached this turn. */
    catchUpTo: (turn) => dispatch("news", { turn }),
    setBest: view.setBest,
    shown() {
      enter(begin(first, performance.now()));
      view.focus();
    },
  };
}

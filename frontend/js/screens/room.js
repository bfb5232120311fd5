import { h, ignoreStrayTaps } from "../dom.js";
import { GAMES } from "../rooms/catalog.js";
import { follow } from "../rooms/follow.js";
import { countdownView, doorView, lobbyView } from "../rooms/lobby.js";
import { resultsView } from "../rooms/results.js";
import { createCountdown, stamped } from "../widgets/countdown.js";
import { confirmFirst } from "../widgets/dialog.js";
import { persistently } from "../widgets/retry.js";

/**
 * A room shows one view at a time. A view is `(table) => {element, update?(room), tick?(room, ms),
 * shown?, fullScreen?}`, and a game's module exports its `view` and its `results`.
 */
export async function screen(app, { id, handed, signal }) {
  const path = `/rooms/${id}`;
  const [me, first] = await Promise.all([app.session.me(), handed ?? stamped(() => app.api.get(path))]);
  const game = await import(`../rooms/${first.game}.js`);
  signal.throwIfAborted();
  const [stage, trouble] = [h(""), h("p.trouble.is-fixed", { role: "alert" })];
  let room = first;
  let shown = null;

  const showTrouble = (isDown) =>
    trouble.replaceChildren(...(isDown ? ["Connection lost. Trying again…"] : []));
  const onGone = () => app.router.show();
  const stream = follow(app.api, first.id, { onRoom: accept, onTrouble: showTrouble, onGone }, signal);
  const countdown = createCountdown({
    onTick: (ms) => shown?.view.tick?.(room, ms),
    onDoubt: stream.refresh,
    signal,
  });

  const table = {
    app,
    me,
    path,
    accept,
    room: () => room,
    seat: (seatId) => room.seats.find((seat) => seat.id === seatId),
    post: async (route, body) => accept(await app.api.post(`${path}/${route}`, body)),
    sendMove,
    /** Moves name their turn or are harmless twice, so they can be sent again. */
    async move(body) {
      const reply = await persistently(() => stamped(() => sendMove(body)), showTrouble, signal);
      // Where turns are taken, the board must show the move before it takes another.
      if ("to_move" in (room.state ?? {})) await stream.reach(reply.version);
      return reply;
    },
    async leave() {
      await app.api.delete(`${path}/seats/${room.you}`).catch(() => {});
      await app.router.go("/rooms");
    },
    askToRemove(seat) {
      const question = {
        title: `Remove ${seat.name}?`,
        warning: "The game goes on without them, and they cannot come back.",
        yes: "Remove them",
        no: "Keep waiting",
      };
      confirmFirst(question, () => app.api.delete(`${path}/seats/${seat.id}`), shown.leaving.signal);
    },
    askToLeave() {
      const question = {
        title: "Leave this game?",
        warning: "It goes on without you, and you will be ranked last.",
        yes: "Leave game",
        no: "Keep playing",
      };
      confirmFirst(question, table.leave, shown.leaving.signal);
    },
  };

  /** The reply is `{result, state}`, of the mover alone. The room follows by the stream. */
  async function sendMove(body) {
    const reply = await app.api.post(`${path}/moves?view=changes`, body);
    stream.reach(reply.version);
    return reply;
  }

  function viewFor() {
    if (!room.you) return doorView;
    if (room.status === "lobby") return room.starts_in_ms === null ? lobbyView : countdownView;
    return room.status === "over" ? resultsView : (game.viewFor?.(room) ?? game.view);
  }

  function accept(latest) {
    if (signal.aborted || latest.version < room.version) return latest;
    room = latest;
    const make = viewFor();
    if (make !== shown?.make || room.round !== shown.round) open(make);
    shown.view.update?.(room);
    countdown.restart(latest.askedAt);
    return latest;
  }

  function open(make) {
    if (shown?.view.fullScreen && make !== game.view) ignoreStrayTaps(document.body);
    shown?.leaving.abort();
    const leaving = new AbortController();
    signal.addEventListener("abort", () => leaving.abort());
    const view = make({ ...table, game, signal: leaving.signal });
    shown = { make, view, leaving, round: room.round };
    stage.replaceChildren(view.element);
    document.body.classList.toggle("full-screen", Boolean(view.fullScreen));
    scrollTo(0, 0);
    const heading = stage.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    view.shown?.();
  }

  return {
    title: `${GAMES[first.game].title} ${first.id}`,
    element: h("", trouble, stage),
    shown: () => accept(room),
  };
}

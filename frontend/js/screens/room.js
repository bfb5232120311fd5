import { h, ignoreStrayTaps } from "../dom.js";
import { GAMES } from "../rooms/catalog.js";
import { follow } from "../rooms/follow.js";
import { countdownView, doorView, lobbyView } from "../rooms/lobby.js";
import { askToLeave, askToRemove, leave } from "../rooms/parting.js";
import { resultsView } from "../rooms/results.js";
import { mayRemove } from "../rooms/wording.js";
import { createCountdown, stamped } from "../widgets/countdown.js";
import { persistently } from "../widgets/retry.js";
import { gone } from "../widgets/states.js";

const NO_ROOM = "This room has closed, or its code is mistyped.";

const fixedAt = (room) => ({ room: () => room, seat: (id) => room.seats.find((seat) => seat.id === id) });

/**
 * A room shows one view at a time. A view is `(table) => {element, update?(room), tick?(room, ms),
 * shown?, fullScreen?, outliveRoom?()}`, and a game's module exports its `view` and its `results`,
 * or else picks `everyView` itself.
 */
export async function screen(app, { id, handed, signal }) {
  const path = `/rooms/${id}`;
  const load = () => stamped(() => app.api.get(path)).catch(gone(NO_ROOM));
  const [me, first] = await Promise.all([app.session.me(), handed ?? load()]);
  const game = await import(`../rooms/${first.game}.js`);
  signal.throwIfAborted();
  const [stage, trouble] = [h(""), h("p.trouble.is-fixed", { role: "alert" })];
  let room = first;
  let shown = null;
  // The game whose results are being read. They stay through a rematch, until its countdown.
  let ended = null;
  let removal = null; // the question that was last asked

  const showTrouble = (isDown) =>
    trouble.replaceChildren(...(isDown ? ["Connection lost. Trying again…"] : []));
  const onGone = () => (shown?.view.outliveRoom ? shown.view.outliveRoom() : app.router.show());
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
    ended: () => ended,
    seat: (seatId) => room.seats.find((seat) => seat.id === seatId),
    post: async (route, body) => accept(await app.api.post(`${path}/${route}`, body)),
    refresh: stream.refresh,
    leave: () => leave(table),
    askToRemove(seat) {
      removal = { seat, close: askToRemove(table, seat, shown.leaving.signal) };
    },
    askToLeave: () => askToLeave(table, shown.leaving.signal),
    async showLastGame() {
      const last = await app.api.get(`${path}/last-game`);
      if (shown.make !== lobbyView) return;
      ended = last;
      accept(room);
    },
    leaveResults() {
      ended = null;
      accept(room);
    },
  };

  /** A view's moves name its round, or one sent again after an outage could land in a rematch. */
  function movesIn(round) {
    const postMove = (body) => app.api.post(`${path}/moves?view=changes&round=${round}`, body);

    /** The reply is `{result, state}`, of the mover alone. The room follows by the stream. */
    async function sendMove(body) {
      const reply = await postMove(body);
      stream.reach(reply.version);
      return reply;
    }

    /** Moves name their turn or are harmless twice, so they can be sent again. */
    async function move(body) {
      const reply = await persistently(() => stamped(() => sendMove(body)), showTrouble, signal);
      // Where turns are taken, the board must show the move before it takes another.
      if ("to_move" in (room.state ?? {})) await stream.reach(reply.version);
      return reply;
    }

    return { postMove, sendMove, move };
  }

  function viewFor() {
    if (game.everyView) return game.everyView(room);
    if (!room.you) return doorView;
    if (ended) return resultsView;
    if (room.status === "lobby") return room.starts_in_ms === null ? lobbyView : countdownView;
    return game.viewFor?.(room) ?? game.view;
  }

  function accept(latest) {
    if (signal.aborted || latest.version < room.version) return latest;
    room = latest;
    if (!room.you || room.status === "playing" || room.starts_in_ms !== null) ended = null;
    else if (room.status === "over") ended = room;
    const make = viewFor();
    const { round } = make === resultsView ? ended : room;
    if (make !== shown?.make || round !== shown.round) open(make, round);
    shown.view.update?.(room);
    if (removal) withdrawIfOutdated(removal);
    countdown.restart(latest.askedAt);
    return latest;
  }

  /** They may have come back, or left, or been removed by someone quicker. */
  function withdrawIfOutdated({ seat: was, close }) {
    const seat = table.seat(was.id);
    if (seat && mayRemove(room, seat) && (seat.away || !was.away)) return;
    removal = null;
    close();
  }

  function open(make, round) {
    if (shown?.view.fullScreen && make !== game.view) ignoreStrayTaps(document.body);
    shown?.leaving.abort();
    const leaving = new AbortController();
    signal.addEventListener("abort", () => leaving.abort());
    const isResults = make === resultsView;
    if (isResults && room.status === "over") app.sound("over");
    const ofRound = isResults ? fixedAt(ended) : movesIn(round);
    const afterCountdown = shown?.make === countdownView;
    const view = make({ ...table, ...ofRound, game, afterCountdown, signal: leaving.signal });
    shown = { make, view, leaving, round };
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

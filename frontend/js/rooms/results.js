import { h, setChildren } from "../dom.js";
import { number, ordinal } from "../format.js";
import { table as dataTable } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { GAMES } from "./catalog.js";
import { named, swatch } from "./seats.js";
import { droppedBots, whoManages } from "./wording.js";

// With more, one's own line may be off the screen.
const SEEN_AT_A_GLANCE = 8;

function headline(room, seatOf) {
  const winners = room.standings.filter(({ rank }) => rank === 1);
  if (room.standings.length === 1)
    return `${number(winners[0].score)} point${winners[0].score === 1 ? "" : "s"}`;
  if (winners.length > 1) return "A tie";
  return winners[0].seat === room.you ? "You win" : [h("bdi", seatOf(winners[0].seat).name), " wins"];
}

/** By seat, the times that settle ties in a race on a pack. */
function timesOf({ state }) {
  const timed = (state?.players ?? []).filter((player) => Number.isInteger(player.total_ms));
  return new Map(timed.map(({ seat, total_ms: ms }) => [seat, `${(ms / 1000).toFixed(2)}\u00a0s`]));
}

/** `table.room()` is the room as the game ended. `update` gets it as it is now, perhaps a lobby again. */
export function resultsView(table) {
  const room = table.room();
  const problem = problemLine();
  const rematch = () => table.post("rematch").then(table.leaveResults);
  const again = h(
    "button.button.primary",
    { onclick: guarded(problem, rematch) },
    room.seats.length > 1 ? "Rematch" : "Play again",
  );
  const [waiting, news] = [h("p.aside", { role: "status" }), h("p")];
  const onward = h(
    ".room-foot.onward",
    news,
    h("button.button.primary", { onclick: table.leaveResults }, "Go to the lobby"),
  );
  onward.hidden = true;
  const times = timesOf(room);
  const line = ({ seat: id, score, rank }) => {
    const seat = table.seat(id);
    return h(
      id === room.you ? "tr.is-own" : "tr",
      h("td", rank),
      h("th", { scope: "row" }, swatch(seat), " ", h("bdi", seat.name), seat.left && " (left)"),
      times.size > 0 && h("td", times.get(id) ?? "–"),
      h("td", number(score)),
    );
  };
  const own = room.standings.find(({ seat }) => seat === room.you);
  const headings = ["Rank", "Player", times.size > 0 && "Time", "Score"].filter(Boolean);
  const ranking = room.standings.length > 1 && [
    dataTable("ranking", headings, room.standings.map(line)),
    times.size > 0 && h("p.aside", "On equal scores, the quicker racer is ahead."),
  ];
  const ways = [
    h(".actions", again, h("button.button", { onclick: guarded(problem, table.leave) }, "Leave")),
    waiting,
    problem,
  ];
  const place = own && h("p.standing", `You came ${ordinal(own.rank)} of ${room.standings.length}.`);
  return {
    element: h(
      ".page",
      h("p.kicker", GAMES[room.game].title),
      h("h1", headline(room, table.seat)),
      room.standings.length > SEEN_AT_A_GLANCE ? [place, ways, ranking] : [ranking, ways],
      // Someone who joined since has no view of the game.
      room.state && table.game.results(table),
      onward,
    ),
    update(now) {
      const isCalled = now.status === "lobby";
      again.hidden = isCalled || !now.can_manage;
      const advice = isCalled ? "" : whoManages(now, "call a rematch");
      if (waiting.textContent !== advice) waiting.textContent = advice;
      waiting.hidden = !advice;
      setChildren(news, "You have a seat in the rematch. ", droppedBots(now, named));
      if (isCalled && onward.hidden) table.app.announce(news.textContent);
      onward.hidden = !isCalled;
    },
  };
}

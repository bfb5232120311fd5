import { h } from "../dom.js";
import { number } from "../format.js";
import { table as dataTable } from "../widgets/figures.js";
import { guarded, problemLine } from "../widgets/forms.js";
import { GAMES } from "./catalog.js";
import { swatch } from "./seats.js";

function headline(room, seatOf) {
  const winners = room.standings.filter(({ rank }) => rank === 1);
  if (room.standings.length === 1)
    return `${number(winners[0].score)} point${winners[0].score === 1 ? "" : "s"}`;
  if (winners.length > 1) return "A tie";
  return winners[0].seat === room.you ? "You win" : [h("bdi", seatOf(winners[0].seat).name), " wins"];
}

export function resultsView(table) {
  const room = table.room();
  const problem = problemLine();
  const again = h(
    "button.button.primary",
    { onclick: guarded(problem, () => table.post("rematch")) },
    room.seats.length > 1 ? "Rematch" : "Play again",
  );
  const waiting = h("p.aside", "The owner can call a rematch.");
  const line = ({ seat: id, score, rank }) => {
    const seat = table.seat(id);
    return h(
      id === room.you ? "tr.is-own" : "tr",
      h("td", rank),
      h("th", { scope: "row" }, swatch(seat), " ", h("bdi", seat.name), seat.left && " (left)"),
      h("td", number(score)),
    );
  };
  table.app.sound("over");
  return {
    element: h(
      ".page",
      h("p.kicker", GAMES[room.game].title),
      h("h1", headline(room, table.seat)),
      room.standings.length > 1 &&
        dataTable("ranking", ["Rank", "Player", "Score"], room.standings.map(line)),
      h(".actions", again, h("button.button", { onclick: table.leave }, "Leave")),
      waiting,
      problem,
      table.game.results(table),
    ),
    update({ you, owner }) {
      again.hidden = you !== owner;
      waiting.hidden = you === owner;
    },
  };
}

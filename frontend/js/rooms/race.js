import { playScreen } from "../chain/play.js";
import { rowItem, rowParts } from "../chain/recap.js";
import { allRows } from "../chain/rows.js";
import { wholeStaircase } from "../chain/whole-staircase.js";
import { h, setChildren } from "../dom.js";
import { number, ordinal } from "../format.js";
import { section } from "../widgets/figures.js";
import { byPlace, lanesToShow } from "./places.js";
import { seatName } from "./seats.js";

// More would push the clue off a phone.
const LANES_ABOVE_THE_CLUE = 8;

const asGame = (room) => ({ ...room.state, title: "Chain race" });

function everyRow(room) {
  const rows = allRows(room.state);
  if (rows.length === 0) return null;
  const staircase = wholeStaircase(rows, (turn) => rowParts(rows[turn]));
  const items = rows.map((row) => rowItem(row));
  return section("Your rows", staircase, h("ol.rows", items));
}

/** Everyone's progress along the chain. */
function createLanes(table, most = Infinity) {
  const element = h(".ghost.lanes");
  function update(room) {
    const { players } = room.state;
    const furthest = Math.max(...players.map((player) => player.rows.length), 10);
    element.classList.toggle("is-crowded", players.length > 3);
    const lane = ({ seat: id, rows, score, status, place }) => {
      const seat = table.seat(id);
      const track = h(
        ".track",
        {
          role: "img",
          "aria-label": `${rows.length} rows${status === "over" ? ", finished" : ""}`,
          vars: { full: rows.length / furthest },
        },
        h("i"),
      );
      return h(
        `.lane.is-${status}${id === room.you ? ".is-own" : ""}`,
        { "data-colour": seat.colour },
        h("span.place", place),
        seatName(seat, room),
        seat.left ? h("small.away", "left") : seat.away ? h("small.away", "away") : track,
        h("span.pace", number(score)),
      );
    };
    setChildren(element, lanesToShow(byPlace(room), room.you, most).map(lane));
  }
  return { element, update };
}

export const viewFor = (room) => (room.state.status === "over" ? waitingView : view);

export function view(table) {
  const lanes = createLanes(table, LANES_ABOVE_THE_CLUE);
  const { api } = table.app;
  const link = {
    panel: lanes,
    get: async () => asGame(table.accept(await api.get(table.path))),
    async post(_, move) {
      const reply = await table.sendMove(move);
      const game = { ...asGame(reply), result: reply.result };
      // The end is shown with every row.
      return game.status === "playing" ? game : link.get();
    },
    quit: table.askToLeave,
    end() {}, // the room has changed view already
  };
  const screen = playScreen(table.app, asGame(table.room()), link, table.signal);
  return {
    ...screen,
    update(room) {
      lanes.update(room);
      screen.catchUpTo(room.state.turn);
    },
  };
}

function waitingView(table) {
  const lanes = createLanes(table);
  const leave = h(".actions", h("button.button", { onclick: table.askToLeave }, "Leave"));
  const heading = h("h1", `You finished on ${number(table.room().state.score)}`);
  const standing = h("p");
  return {
    element: h(".page", heading, standing, lanes.element, leave, everyRow(table.room())),
    update(room) {
      const placed = byPlace(room);
      const { place } = placed.find(({ seat }) => seat === room.you);
      standing.textContent = `Others are still racing. For now you are ${ordinal(place)} of ${placed.length}.`;
      lanes.update(room);
    },
  };
}

export const results = (table) => everyRow(table.room());

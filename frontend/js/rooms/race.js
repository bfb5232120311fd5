import { playScreen } from "../chain/play.js";
import { rowItem, rowParts } from "../chain/recap.js";
import { allRows } from "../chain/rows.js";
import { wholeStaircase } from "../chain/whole-staircase.js";
import { h, setChildren } from "../dom.js";
import { number } from "../format.js";
import { section } from "../widgets/figures.js";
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

/** All of them if they fit, else the leaders and the player. */
function lanesToShow({ state: { players }, you }, most) {
  if (players.length <= most) return players;
  const byPlace = [...players].sort((a, b) => b.score - a.score);
  const rivals = byPlace.filter(({ seat }) => seat !== you).slice(0, most - 1);
  return byPlace.filter((player) => player.seat === you || rivals.includes(player));
}

/** Everyone's progress along the chain. */
function createLanes(table, most = Infinity) {
  const element = h(".ghost.lanes");
  function update(room) {
    const { players } = room.state;
    const furthest = Math.max(...players.map((player) => player.rows.length), 10);
    element.classList.toggle("is-crowded", players.length > 3);
    const lane = ({ seat: id, rows, score, status }) => {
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
        `.lane.is-${status}`,
        { "data-colour": table.seat(id).colour },
        seatName(table.seat(id), room),
        track,
        h("span.pace", number(score)),
      );
    };
    setChildren(element, lanesToShow(room, most).map(lane));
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
  return {
    element: h(
      ".page",
      heading,
      h("p", "The others are still racing."),
      lanes.element,
      leave,
      everyRow(table.room()),
    ),
    update: lanes.update,
  };
}

export const results = (table) => everyRow(table.room());

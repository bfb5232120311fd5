import { h, setChildren } from "../dom.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { choice, form, guarded, problemLine } from "../widgets/forms.js";
import { icon } from "../widgets/icons.js";
import { GAMES, optionsText } from "./catalog.js";
import { nicknameField, postAs } from "./joining.js";
import { remove } from "./parting.js";
import { named, swatch } from "./seats.js";
import { COUNTDOWN_SECONDS, countdownOf } from "./starting.js";
import {
  calledOff,
  droppedBots,
  listed,
  mayRemove,
  removalText,
  whoManages,
  whoWon,
  whyClosed,
} from "./wording.js";

// Health checks and picks of slow bots can take a while.
const PICK_TIMEOUT_MS = 30_000;
const HOUSE_BOTS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** For someone who has the link but no seat. */
export function doorView({ app, me, path, room }) {
  const { title, rules } = GAMES[room().game];
  const join = async (values) => app.router.show(await postAs(app, `${path}/seats`, values));
  const [removed, company, closed, entry] = [
    h("p.notice"),
    h("p"),
    h("p.standing"),
    form(nicknameField(app, me), "Join the room", join),
  ];
  return {
    element: h(
      ".page.narrow",
      h("p.kicker", `Room ${room().id}`),
      h("h1", title),
      removed,
      company,
      h("p.aside", rules),
      closed,
      entry,
    ),
    update(latest) {
      const [removal, refusal] = [removalText(latest), whyClosed(latest)];
      const names = latest.seats.filter((seat) => !seat.left).map((seat) => seat.name);
      setChildren(company, "With ", listed(names, named), ".");
      if (removal && removal !== removed.textContent) app.announce(removal);
      removed.textContent = removal;
      removed.hidden = !removal;
      closed.textContent = refusal;
      closed.hidden = !refusal;
      entry.hidden = Boolean(refusal) || latest.removal === "barred";
    },
  };
}

export function lobbyView(table) {
  const { id, game } = table.room();
  const link = `${location.origin}/room/${id}`;
  const [problem, status, shownLink, seats, note] = [
    problemLine(),
    h("p.status", { role: "status" }),
    h("p.aside", link),
    h("ul.seats"),
    h("p.aside", { role: "status" }),
  ];
  if (table.afterCountdown) problem.textContent = calledOff(table.room());
  const button = (kind, label, work) => h(`button.${kind}`, { onclick: guarded(problem, work) }, label);
  const start = button("button.primary", "Start", () =>
    table.post("start", { countdown: COUNTDOWN_SECONDS }),
  );
  const addAi = button("button", "Add AI", () => chooseAi(table));
  const send = () =>
    navigator.share({ url: link }).catch((error) => {
      if (error.name !== "AbortError") status.textContent = "That could not be sent. Copy it instead.";
    });
  const [outcome, dropped, barred] = [h("span"), h("p.notice"), h("ul.seats")];
  const lastProblem = problemLine();
  const lastGame = h(
    ".last-game",
    outcome,
    h("button.button", { onclick: guarded(lastProblem, table.showLastGame) }, "See the results"),
  );
  const barProblem = problemLine();
  const keptOut = section("Kept out", barred, barProblem);
  const sharing = h(
    ".actions",
    button("button", "Copy link", () => copyText(link, shownLink, status)),
    navigator.share && button("button", "Send…", send),
  );

  function seatItem(seat, room) {
    const tags = [
      seat.id === room.you && "you",
      seat.id === room.owner && "owner",
      seat.away && "away",
      { house: "house bot", bot: "community bot" }[seat.kind],
    ];
    const isBot = seat.kind === "house" || seat.kind === "bot";
    const cross = button("icon-button", icon("wrong"), () =>
      isBot ? remove(table, seat) : table.askToRemove(seat),
    );
    cross.ariaLabel = `Remove ${seat.name}`;
    return h(
      seat.away ? "li.is-away" : "li",
      swatch(seat),
      h(".words", h("strong", h("bdi", seat.name)), h("small", tags.filter(Boolean).join(", "))),
      mayRemove(room, seat) && cross,
    );
  }

  function barredItem({ seat, name }) {
    const onclick = guarded(barProblem, () => table.app.api.delete(`${table.path}/bars/${seat}`));
    return h(
      "li",
      h(".words", named(name)),
      h("button.button", { onclick, "aria-label": `Let back in: ${name}` }, "Let back in"),
    );
  }

  const ways = h(".actions", start, addAi, button("button", "Leave", table.leave));
  return {
    element: h(
      ".page",
      h("p.kicker", GAMES[game].title),
      h("h1", "Room ", h("span.code", id)),
      shownLink,
      sharing,
      status,
      lastGame,
      lastProblem,
      section("Players", dropped, seats, h(".room-foot", note, problem, ways)),
      keptOut,
      section("How to play", h("p", GAMES[game].rules), h("p.aside", optionsText(table.room()))),
    ),
    update(room) {
      const [last, short] = [room.last_game, room.seats.length < room.fewest_seats];
      setChildren(
        seats,
        room.seats.map((seat) => seatItem(seat, room)),
      );
      setChildren(barred, room.barred.map(barredItem));
      keptOut.hidden = room.barred.length === 0;
      setChildren(outcome, last && ["Last game: ", whoWon(last.winners, named)]);
      lastGame.hidden = !last;
      setChildren(dropped, droppedBots(room, named));
      dropped.hidden = !dropped.firstChild;
      start.hidden = !room.can_manage || short;
      addAi.hidden = !room.can_manage || room.seats.length >= room.most_seats;
      const advice =
        short && room.can_manage ? "Invite a friend or add an AI to start." : whoManages(room, "start");
      if (note.textContent !== advice) note.textContent = advice;
    },
  };
}

async function chooseAi({ app, path, room, signal }) {
  const own = (await app.api.get("/bots")).bots.filter((bot) => bot.games.includes(room().game));
  const options = [
    ...HOUSE_BOTS.map(([strength, label]) => [JSON.stringify({ strength }), `${label} house bot`]),
    ["{}", "A community bot"],
    ...own.map((bot) => [JSON.stringify({ bot_id: bot.id }), `${bot.name} (yours)`]),
  ];
  const add = async ({ ai }) => {
    const reply = await app.api.post(`${path}/ai_players`, JSON.parse(ai), PICK_TIMEOUT_MS);
    if (!reply.ai_player_id)
      throw new Error("No such bot is free and answering just now. A house bot always is.");
    close();
  };
  const close = openDialog(
    "Add AI",
    form(choice("Who should play?", "ai", options, options[1][0]), "Add to the room", add),
    signal,
  );
}

export function countdownView({ app, room }) {
  const count = h("p.count");
  app.announce("The game is about to start.");
  return {
    element: h(".page.state", h("h1", "Get ready"), count, h("p", GAMES[room().game].rules)),
    tick(latest, sinceMs) {
      count.textContent = countdownOf(latest, sinceMs);
    },
  };
}

import { h, setChildren } from "../dom.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { choice, form, guarded, problemLine } from "../widgets/forms.js";
import { icon } from "../widgets/icons.js";
import { GAMES, optionsText } from "./catalog.js";
import { nicknameField, postAs } from "./joining.js";
import { swatch } from "./seats.js";

const COUNTDOWN_SECONDS = 3;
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
  const [company, closed, entry] = [
    h("p"),
    h("p.standing"),
    form(nicknameField(app, me), "Join the room", join),
  ];
  return {
    element: h(
      ".page.narrow",
      h("p.kicker", `Room ${room().id}`),
      h("h1", title),
      company,
      h("p.aside", rules),
      closed,
      entry,
    ),
    update({ seats, status, most_seats: most }) {
      const refusal =
        status !== "lobby"
          ? "This game has started. Stay here to join the next."
          : seats.length >= most
            ? "This room is full."
            : "";
      setChildren(
        company,
        "With ",
        seats.filter((seat) => !seat.left).map((seat, place) => [place > 0 && ", ", h("bdi", seat.name)]),
        ".",
      );
      closed.textContent = refusal;
      closed.hidden = !refusal;
      entry.hidden = Boolean(refusal);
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
  const button = (kind, label, work) => h(`button.${kind}`, { onclick: guarded(problem, work) }, label);
  const start = button("button.primary", "Start", () =>
    table.post("start", { countdown: COUNTDOWN_SECONDS }),
  );
  const addAi = button("button", "Add AI", () => chooseAi(table));
  const sharing = h(
    ".actions",
    button("button", "Copy link", () => copyText(link, shownLink, status)),
    navigator.share && button("button", "Send…", () => navigator.share({ url: link }).catch(() => {})),
  );

  function seatItem(seat, room) {
    const tags = [
      seat.id === room.you && "you",
      seat.id === room.owner && "owner",
      { house: "house bot", bot: "community bot" }[seat.kind],
    ];
    const remove = button("icon-button", icon("wrong"), () =>
      table.app.api.delete(`${table.path}/seats/${seat.id}`),
    );
    remove.ariaLabel = `Remove ${seat.name}`;
    return h(
      "li",
      swatch(seat),
      h(".words", h("strong", h("bdi", seat.name)), h("small", tags.filter(Boolean).join(", "))),
      room.you === room.owner && seat.id !== room.you && remove,
    );
  }

  return {
    element: h(
      ".page",
      h("p.kicker", GAMES[game].title),
      h("h1", "Room ", h("span.code", id)),
      shownLink,
      sharing,
      status,
      section(
        "Players",
        seats,
        note,
        problem,
        h(".actions", start, addAi, button("button", "Leave", table.leave)),
      ),
      section("How to play", h("p", GAMES[game].rules), h("p.aside", optionsText(table.room()))),
    ),
    update(room) {
      const [isOwner, short] = [room.you === room.owner, room.seats.length < room.fewest_seats];
      setChildren(
        seats,
        room.seats.map((seat) => seatItem(seat, room)),
      );
      start.hidden = !isOwner || short;
      addAi.hidden = !isOwner || room.seats.length >= room.most_seats;
      note.textContent = !isOwner
        ? "Waiting for the owner to start."
        : short
          ? "Invite a friend or add an AI to start."
          : "";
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
    tick({ starts_in_ms: ms }, sinceMs) {
      count.textContent = Math.max(Math.ceil((ms - sinceMs) / 1000), 1);
    },
  };
}

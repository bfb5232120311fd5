import { h } from "../dom.js";
import { sentBoardCards } from "../rooms/board-takers.js";
import { GAMES, SEATED_GAMES } from "../rooms/catalog.js";
import { pastGames } from "../rooms/class/past-games.js";
import { playWithAClass } from "../rooms/class/setup.js";
import { nicknameField, postAs } from "../rooms/joining.js";
import { packChoice } from "../rooms/pack-choice.js";
import { named } from "../rooms/seats.js";
import { ago, listed, progress } from "../rooms/wording.js";
import { openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { choice, field, form } from "../widgets/forms.js";

function optionField([legend, name, values, usual, meanings]) {
  const meaning = meanings && h("p.aside", { role: "status" }, meanings[usual]);
  const explain = (value) => meaning?.replaceChildren(meanings[JSON.parse(value)]);
  const chips = values.map(([value, label]) => [JSON.stringify(value), label]);
  return [choice(legend, name, chips, JSON.stringify(usual), explain), meaning];
}

export async function screen(app, { signal }) {
  const me = await app.session.me();
  const [{ rooms }, { boards }, classResults] = await Promise.all([
    me ? app.api.get("/rooms") : { rooms: [] },
    me ? app.api.get("/room-challenges") : { boards: [] },
    pastGames(app, me),
  ]);

  function setUp(game, { title, rules, options, takesPack }) {
    const choices = options.map(optionField);
    const create = async (values) => {
      const chosen = Object.fromEntries(options.map(([, name]) => [name, JSON.parse(values[name])]));
      if (values.pack) chosen.pack = values.pack;
      const room = await postAs(app, "/rooms", values, { game, options: chosen });
      await app.router.go(`/room/${room.id}`, room);
    };
    openDialog(
      title,
      [
        h("p.aside", rules),
        form([takesPack && packChoice(app), choices, nicknameField(app, me)], "Make the room", create),
      ],
      signal,
    );
  }

  async function enter({ code }) {
    // A pasted link may have gained a slash or a tracking query on its way.
    const tidy = (code.match(/\/room\/(\w+)/)?.[1] ?? code).replace(/[^a-z0-9]/gi, "").toUpperCase();
    if (!tidy) throw new Error("Type the room’s code.");
    await app.router.go(`/room/${tidy}`, await app.api.get(`/rooms/${tidy}`));
  }

  const gameCard = ([game, about]) =>
    h("button.card", { onclick: () => setUp(game, about) }, h("strong", about.title), h("span", about.blurb));
  const roomCard = (room) =>
    h(
      "a.card.room-card",
      { href: `/room/${room.id}` },
      h("strong", `${GAMES[room.game].title} ${room.id}`),
      h("span", room.other_count ? ["With ", listed(room.others, named, room.other_count)] : "Only you"),
      h("span", h(room.your_turn ? "mark" : "span", progress(room, named)), ` · ${ago(room.idle_ms)}`),
    );
  const codeInput = {
    name: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 200,
  };
  const element = h(
    ".page",
    h("h1", "Rooms"),
    h("p", "Pick a game and send the link to friends, or play against bots. No one needs to sign up."),
    h(".cards.in-pairs", Object.entries(SEATED_GAMES).map(gameCard)),
    h(
      ".cards",
      h(
        "button.card",
        { onclick: () => playWithAClass(app, null, signal) },
        h("strong", GAMES.class.title),
        h("span", GAMES.class.blurb),
      ),
    ),
    section("Join a room", form(field("Room code", codeInput), "Join", enter)),
    rooms.length > 0 && section("Your rooms", h(".cards.of-rooms", rooms.map(roomCard))),
    sentBoardCards(boards),
    classResults,
    section(
      "Tools",
      h(
        ".cards",
        h("a.card", { href: "/solver" }, h("strong", "Boggle solver"), h("span", "Every word on any board")),
        h("a.card", { href: "/bots" }, h("strong", "Your bots"), h("span", "Have a program of yours play")),
      ),
    ),
  );
  return { title: "Rooms", element };
}

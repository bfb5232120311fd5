import { h } from "../../dom.js";
import { openDialog } from "../../widgets/dialog.js";
import { choice, form } from "../../widgets/forms.js";
import { GAMES } from "../catalog.js";
import { packChoice } from "../pack-choice.js";

/** Ask which words to play, how many and how fast. `current` is a room's options. */
export function askForOptions(app, { title, label, pack, current = {} }, use, signal) {
  const choices = GAMES.class.options.map(([legend, name, values, usual]) => {
    const chosen = current[name] ?? usual;
    const offered = values.some(([value]) => value === chosen) ? values : [...values, [chosen, chosen]];
    return choice(legend, name, offered, chosen);
  });
  async function send({ pack: id, rows, seconds }) {
    await use({ ...(id && { pack: id }), rows: Number(rows), seconds: Number(seconds) });
    close();
  }
  const close = openDialog(
    title,
    [h("p.aside", GAMES.class.hosting), form([packChoice(app, pack), choices], label, send)],
    signal,
  );
}

export function playWithAClass(app, pack, signal) {
  async function open(options) {
    const room = await app.session.asPlayer(() => app.api.post("/rooms", { game: "class", options }));
    await app.router.go(`/room/${room.id}`, room);
  }
  askForOptions(app, { title: "Play with a class", label: "Open the room", pack }, open, signal);
}

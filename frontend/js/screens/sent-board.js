import { h } from "../dom.js";
import { number } from "../format.js";
import { GAMES, optionsText } from "../rooms/catalog.js";
import { nicknameField, postAs } from "../rooms/joining.js";
import { figures } from "../widgets/figures.js";
import { form } from "../widgets/forms.js";

export async function screen(app, { id }) {
  const [me, sent] = await Promise.all([app.session.me(), app.api.get(`/room-challenges/${id}`)]);
  const { title, rules } = GAMES[sent.game];
  async function accept(values) {
    const room = await postAs(app, "/rooms", values, { challenge: id });
    await app.router.go(`/room/${room.id}`, await app.api.post(`/rooms/${room.id}/start`, { countdown: 3 }));
  }
  const element = h(
    ".page.narrow",
    h("p.kicker", title),
    h("h1", h("bdi", sent.name), " challenges you"),
    figures(["Their score", number(sent.score)]),
    h("p", rules),
    h("p.aside", optionsText(sent)),
    form(nicknameField(app, me), "Play their board", accept),
  );
  return { title: "A challenge", element };
}

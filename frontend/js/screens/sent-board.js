import { h } from "../dom.js";
import { number } from "../format.js";
import { boardTakers, outcome, wordChips } from "../rooms/board-takers.js";
import { GAMES, optionsText } from "../rooms/catalog.js";
import { nicknameField, postAs } from "../rooms/joining.js";
import { COUNTDOWN_SECONDS } from "../rooms/starting.js";
import { copyText } from "../widgets/clipboard.js";
import { figures, section } from "../widgets/figures.js";
import { form } from "../widgets/forms.js";

export async function screen(app, { id, signal }) {
  const path = `/room-challenges/${id}`;
  const me = await app.session.me();
  const sent = await app.api.get(path);
  const page = (...content) => ({
    title: "A challenge",
    element: h(".page.narrow", h("p.kicker", GAMES[sent.game].title), content),
  });
  if (sent.yours) return page(ownBoard(app, { ...sent, id }, signal));
  if (!sent.attempt) return page(offer(app, me, sent, id));
  // They may have played it in the sender's room, or from someone else's link.
  await app.api.post(`${path}/takers`);
  if (sent.attempt.score !== null || !sent.attempt.room) return page(played(sent));
  signal.throwIfAborted();
  app.router.go(`/room/${sent.attempt.room}`, undefined, { replace: true });
  return null;
}

function offer(app, me, sent, id) {
  async function accept(values) {
    let room = await postAs(app, "/rooms", values, { challenge: id });
    if (room.status === "lobby")
      room = await app.api.post(`/rooms/${room.id}/start`, { countdown: COUNTDOWN_SECONDS });
    await app.router.go(`/room/${room.id}`, room);
  }
  return [
    h("h1", h("bdi", sent.name), " challenges you"),
    figures(["Score to beat", number(sent.score)]),
    h("p", `${GAMES[sent.game].rules} You get one attempt, and they see your result.`),
    h("p.aside", optionsText(sent)),
    form(nicknameField(app, me), "Play their board", accept),
  ];
}

function played({ name, score, attempt }) {
  const hasEnded = attempt.score !== null;
  return [
    h("h1", hasEnded ? outcome(name, score, attempt.score) : "You left this board"),
    figures(hasEnded && ["Your score", number(attempt.score)], ["Their score", number(score)]),
    h("p", "You have had your one attempt at this board."),
    h(
      ".actions",
      h("a.button.primary", { href: "/rooms" }, "Play a new board"),
      attempt.room && h("a.button", { href: `/room/${attempt.room}` }, "See every word"),
    ),
    attempt.words.length > 0 && section("Your words", wordChips(attempt.words)),
  ];
}

function ownBoard({ api }, sent, signal) {
  const link = location.origin + location.pathname;
  const [shown, status] = [h("p.share-text", link), h("p.status", { role: "status" })];
  return [
    h("h1", "Your challenge"),
    figures(["Your score", number(sent.score)]),
    shown,
    h(".actions", h("button.button.primary", { onclick: () => copyText(link, shown, status) }, "Copy link")),
    status,
    boardTakers(api, sent, signal),
  ];
}

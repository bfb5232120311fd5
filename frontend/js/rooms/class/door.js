import { h } from "../../dom.js";
import { form } from "../../widgets/forms.js";
import { GAMES } from "../catalog.js";
import { nicknameField, postAs } from "../joining.js";
import { BUILT_IN } from "../pack-choice.js";
import { pupilsOf } from "./facts.js";

const REMOVALS = {
  removed: "The host removed you. You can join again, under your own name.",
  away: "The host removed you while you were away. You can join again.",
};

function refusal(room) {
  if (room.removal === "barred") return "The host removed you from this room.";
  const reason = obstacle(room);
  return reason && room.removal ? `The host removed you. ${reason}` : reason;
}

function obstacle(room) {
  if (room.locked) return "The room is locked. Stay here in case it opens.";
  if (room.status === "over") return "This game has finished. Stay here to join the next.";
  return pupilsOf(room).length >= room.most_seats ? "This room is full." : "";
}

function remark(room) {
  return [
    REMOVALS[room.removal],
    room.status === "playing" && "The game has begun, and you can still join.",
    room.invents_names && "The class will see an invented name. Only the host’s results show yours.",
  ];
}

export function doorView({ app, me, path, room }) {
  const join = async (values) => app.router.show(await postAs(app, `${path}/seats`, values));
  const name = nicknameField(app, me);
  const input = name ? name.querySelector("input") : null;
  if (input) input.complaint = () => !input.value.trim() && "Type your name, so that the host knows you.";
  const [title, note, entry] = [h("bdi"), h("p", { role: "status" }), form(name, "Join the class", join)];
  return {
    element: h(
      ".page.narrow",
      h("p.kicker", `Class game ${room().id}`),
      h("h1", title),
      note,
      entry,
      h("p.aside", GAMES.class.rules),
    ),
    update(latest) {
      title.textContent = latest.pack_name ?? BUILT_IN;
      note.textContent = refusal(latest) || remark(latest).filter(Boolean).join(" ");
      entry.hidden = Boolean(refusal(latest));
    },
  };
}

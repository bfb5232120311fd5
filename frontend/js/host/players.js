import { h } from "../dom.js";
import { choice, field } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";
import { cards, keepInAddress, reloadable } from "./parts.js";
import { nameControls, passwordControl, playerHeading } from "./player-actions.js";

const TYPING_PAUSE_MS = 250;
const WHO = [
  ["", "Everyone"],
  ["true", "Banned"],
];

export async function playersTab(desk) {
  const asked = { name: desk.query.get("name") ?? "", banned: desk.query.get("banned") ? "true" : "" };
  const { element, refresh, search } = await reloadable(async () => {
    const found = await desk.api.get("/host/players", { ...asked, banned: Boolean(asked.banned) });
    return view(desk, found, asked);
  });
  function change(values) {
    if (desk.signal.aborted) return;
    keepInAddress(Object.assign(asked, values));
    search();
  }
  let pause;
  function oninput({ target }) {
    clearTimeout(pause);
    pause = setTimeout(() => change({ name: target.value }), TYPING_PAUSE_MS);
  }
  const typing = { maxlength: 40, autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const name = field("Find a player", { ...typing, type: "search", value: asked.name, oninput });
  const who = choice("Among", "banned", WHO, asked.banned, (banned) => change({ banned }));
  return { element: [name, who, element], refresh };
}

function view(desk, { players, more }, { name, banned }) {
  if (!players.length) return empty(banned && !name ? "No one is banned." : "No account has such a name.");
  const card = (player) =>
    h(
      "li",
      playerHeading(player),
      !player.host && h(".actions", passwordControl(desk, player), nameControls(desk, player)),
    );
  return [cards(players.map(card)), more && h("p.aside", "There are more. Type more of the name.")];
}

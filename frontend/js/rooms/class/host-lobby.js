import { h, setChildren, setVars } from "../../dom.js";
import { counted } from "../../format.js";
import { qrCode } from "../../widgets/share-link.js";
import { BUILT_IN } from "../pack-choice.js";
import { COUNTDOWN_SECONDS, countdownOf } from "../starting.js";
import { isLoopback, pupilsOf } from "./facts.js";
import { askToClose, askToRemove, createDesk, ONWARD_KEYS, shortAddress } from "./host-desk.js";
import { askForOptions } from "./setup.js";

const UNREACHABLE =
  "Only this computer can open this address. For phones, open the site by its network address.";
const CALLED_OFF = "The game could not start. If its pack has been deleted, choose another under Words.";
// About how many letters fill the wall of names at full size.
const LETTERS_TO_A_WALL = 230;
const [LETTERS_ROUND_A_NAME, LONGEST_SHOWN] = [4, 18];

/** The newest first, so that each pupil sees their own arrive. */
function createWall(table) {
  const element = h("ul.class-names", { "aria-label": "Pupils" });
  const items = new Map();

  function update(seats) {
    const ids = new Set(seats.map((seat) => seat.id));
    for (const [id, item] of items) if (!ids.has(id) && items.delete(id)) item.remove();
    let letters = 0;
    for (const { id, name, away } of seats) {
      if (!items.has(id)) {
        const onclick = (event) => {
          if (event.detail > 0) event.currentTarget.blur();
          askToRemove(table, table.seat(id));
        };
        items.set(id, h("li", h("button", { type: "button", dir: "auto", onclick })));
        element.prepend(items.get(id));
      }
      const button = items.get(id).firstChild;
      if (button.textContent !== name) Object.assign(button, { textContent: name, title: `Remove ${name}` });
      button.classList.toggle("is-away", away);
      letters += Math.min(name.length, LONGEST_SHOWN) + LETTERS_ROUND_A_NAME;
    }
    setVars(element, { scale: Math.min(Math.sqrt(LETTERS_TO_A_WALL / letters), 1).toFixed(2) });
  }
  return { element, update };
}

export function hostLobbyView(table) {
  const { id } = table.room();
  const [desk, wall] = [createDesk(table), createWall(table)];
  const [title, facts, size, count] = [h("bdi"), h("p.class-facts"), h("h2"), h("p.class-count")];
  const way = h("p.class-way");
  let wasStarting = false;

  function changeWords() {
    const { options, pack_name: name } = table.room();
    const pack = options.pack && { id: options.pack, name };
    const asked = { title: "Change the words", label: "Use these", pack, current: options };
    askForOptions(table.app, asked, (chosen) => desk.configure({ options: chosen }), table.signal);
  }

  const begin = () => table.post("start", { countdown: COUNTDOWN_SECONDS });
  const start = desk.button("primary", ["Start", h("kbd", "Space")], begin, ONWARD_KEYS);
  const element = h(
    ".class-screen.class-lobby",
    h("header", h("h1", title), facts),
    h(
      ".class-join",
      way,
      h("p.class-address", shortAddress(table.room())),
      qrCode(`/room/${id}`, { onerror: ({ target }) => target.remove() }),
      isLoopback(location.hostname) && h("p.class-warning", UNREACHABLE),
    ),
    h(".class-arrivals", size, wall.element, count),
    desk.bar(
      desk.button("", "Close", () => askToClose(table)),
      desk.button("", "Words", changeWords),
      desk.pupils(),
      desk.toggle("Invent names", "invents_names"),
      desk.toggle("Lock", "locked"),
      desk.fullScreen(),
      start,
    ),
  );
  return {
    element,
    fullScreen: true,
    update(room) {
      const [pupils, { rows, seconds }] = [pupilsOf(room), room.options];
      const isStarting = room.starts_in_ms !== null;
      if (wasStarting && !isStarting && pupils.length) desk.problem.textContent = CALLED_OFF;
      wasStarting = isStarting;
      title.textContent = room.pack_name ?? BUILT_IN;
      facts.textContent = `${room.pack_name ? "Up to " : ""}${counted(rows, "word")} · ${seconds} seconds each`;
      way.textContent = room.locked ? "The room is locked" : "Scan the code, or go to";
      const waiting = pupils.length ? counted(pupils.length, "pupil") : "Waiting for pupils…";
      setChildren(size, isStarting ? "Get ready" : waiting);
      element.classList.toggle("is-locked", room.locked);
      [start.hidden, count.hidden, wall.element.hidden] = [
        !pupils.length || isStarting,
        !isStarting,
        isStarting,
      ];
      wall.update(pupils);
      desk.update(room);
    },
    tick(room, sinceMs) {
      if (!count.hidden) count.textContent = countdownOf(room, sinceMs);
    },
  };
}

/** What every screen of the host has: a bar of buttons, the keys of a clicker, and the pupils. */

import { h, setChildren } from "../../dom.js";
import { openDialog } from "../../widgets/dialog.js";
import { guarded, problemLine } from "../../widgets/forms.js";
import { remove } from "../parting.js";
import { pupilsOf } from "./facts.js";

// A clicker sends Page Down or an arrow to go on, and B or a full stop to blank the screen.
export const ONWARD_KEYS = [" ", "PageDown", "ArrowRight"];
export const PAUSE_KEYS = ["p", "b", "."];
// A press that was meant for the step before must not skip this one.
export const SETTLING_MS = 700;

export const shortAddress = (room) => [h("span", `${location.host}/`), h("strong.code", room.id)];

export function createDesk(table) {
  const problem = problemLine();
  const configure = async (changes) => table.accept(await table.app.api.patch(table.path, changes));
  const refreshers = new Set();

  function button(kind, label, work, keys = []) {
    const run = guarded(problem, work);
    const onclick = (event) => {
      // Or Space would press it again, and not move on.
      if (event.detail > 0) element.blur();
      run(event);
    };
    const element = h(`button.button${kind && `.${kind}`}`, { type: "button", onclick }, label);
    const onKey = (event) => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (!keys.includes(key) || isForSomethingElse(event)) return;
      event.preventDefault();
      if (!event.repeat && !element.hidden) element.click();
    };
    if (keys.length) document.addEventListener("keydown", onKey, { signal: table.signal });
    return element;
  }

  function toggle(label, setting) {
    const element = button("", label, () => configure({ [setting]: !table.room()[setting] }));
    refreshers.add((room) => element.setAttribute("aria-pressed", room[setting]));
    return element;
  }

  function showPupils() {
    const list = h("ul.class-pupils");
    let shown;
    function refresh(room) {
      if (room.seats === shown) return;
      shown = room.seats;
      const byName = pupilsOf(room).sort((a, b) => a.name.localeCompare(b.name));
      setChildren(list, byName.map(pupilItem), room.barred.map(barredItem));
    }
    refresh(table.room());
    refreshers.add(refresh);
    openDialog("Pupils", list, table.signal, () => refreshers.delete(refresh));
  }

  const item = (name, note, ...rest) => h("li", h("bdi", name), h("small", note), rest);

  function pupilItem(seat) {
    const attributes = { "aria-label": `Remove ${seat.name}`, onclick: () => askToRemove(table, seat) };
    return item(seat.name, seat.away && "away", h("button.button", attributes, "Remove"));
  }

  function barredItem({ seat, name }) {
    const trouble = problemLine();
    const onclick = guarded(trouble, async ({ currentTarget }) => {
      await table.app.api.delete(`${table.path}/bars/${seat}`);
      currentTarget.replaceWith(h("small", "may join again"));
    });
    return item(name, "kept out", h("button.button", { onclick }, "Let back in"), trouble);
  }

  return {
    button,
    toggle,
    configure,
    problem,
    pupils: () => button("", "Pupils", showPupils),
    fullScreen: () => document.fullscreenEnabled && button("wide-only", "Full screen", toggleFullScreen),
    bar: (...buttons) => h(".class-bar", problem, buttons),
    update(room) {
      for (const refresh of refreshers) refresh(room);
    },
  };
}

function isForSomethingElse(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return true;
  return event.key === " " && Boolean(event.target.closest?.("button"));
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** A dialog of `[label, work]` choices, which closes only once one has worked. */
export function askWhich({ signal }, title, warning, ...choices) {
  const problem = problemLine();
  const buttons = choices.map(([label, work]) => {
    const onclick = guarded(problem, async () => {
      await work();
      close();
    });
    return h("button.button", { onclick }, label);
  });
  const cancel = h("button.button", { autofocus: true, onclick: () => close() }, "Cancel");
  const close = openDialog(title, [h("p", warning), h(".actions", cancel, buttons), problem], signal);
}

export function askToRemove(table, seat) {
  const removal = (bar) => () => remove(table, seat, bar);
  const when = table.room().locked ? " once you unlock the room" : "";
  const warning = `They can join again under a better name${when}, unless you keep them out.`;
  askWhich(table, `Remove ${seat.name}?`, warning, ["Remove", removal(false)], ["Keep out", removal(true)]);
}

export function askToClose(table) {
  async function close() {
    await table.app.api.remove(`${table.path}/seats/${table.room().you}`);
    await table.app.router.go("/rooms", null, { notice: `Room ${table.room().id} is closed.` });
  }
  const warning = "Its code stops working. The results of its games stay on the Rooms page.";
  askWhich(table, "Close this room?", warning, ["Close the room", close]);
}

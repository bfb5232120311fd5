import { h } from "../dom.js";
import { counted } from "../format.js";

export const BUILT_IN = "Everyday words";

/**
 * A field named `pack`: the built-in clues, one's own packs and the host's. It can be used at once,
 * and fills as they load. `chosen` is `{id, name}`, and may be someone else's pack.
 */
export function packChoice({ api, session }, chosen) {
  const option = ({ id, name, clues }) =>
    h("option", { value: id }, clues ? `${name} (${counted(clues, "word")})` : name);
  const select = h("select", { name: "pack" }, option({ id: "", name: `${BUILT_IN} (built in)` }));
  const help = h("small", h("a", { href: "/packs/new" }, "Make a pack"), " to play your own list.");
  if (chosen) select.append(option(chosen));
  select.value = chosen?.id ?? "";

  async function fill() {
    const me = await session.me();
    const [own, listed] = await Promise.all([me ? api.get("/me/packs") : { packs: [] }, api.get("/packs")]);
    const others = [...own.packs, ...listed.packs].filter((pack) => pack.clues && pack.id !== chosen?.id);
    select.append(...others.map(option));
    help.hidden = !listed.making;
  }
  fill().catch(() => {
    help.textContent = "The packs could not be loaded.";
  });
  return h("label.field", h("span", "Words"), select, help);
}

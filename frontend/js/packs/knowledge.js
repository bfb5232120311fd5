import { h } from "../dom.js";
import { counted, number } from "../format.js";

const KINDS = { known: "known", missed: "to go over", unmet: "not met yet" };

/** How much of a pack the player knows, from its cover. */
export function knowledge(cover) {
  const kinds = Object.keys(KINDS).filter((kind) => cover[kind] > 0);
  return h(
    ".knowledge",
    h("p", "You know ", h("strong", `${number(cover.known)} of ${counted(cover.clues, "word")}`)),
    h(
      ".shares",
      { "aria-hidden": "true" },
      kinds.map((kind) => h(`i.is-${kind}-share`, { vars: { share: cover[kind] } })),
    ),
    h(
      "p.key-line",
      kinds.map((kind) => h("span", h(`i.is-${kind}-share`), `${number(cover[kind])} ${KINDS[kind]} `)),
    ),
  );
}

import { h } from "../dom.js";

/** Big numbers with captions, from [caption, value] pairs. Pairs that are false are left out. */
export function figures(...pairs) {
  return h(
    "dl.figures",
    pairs.filter(Boolean).map(([caption, value]) => h("", h("dt", caption), h("dd", value))),
  );
}

export function table(kind, headings, rows) {
  return h(
    `table.${kind}`,
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", rows),
  );
}

export const section = (heading, ...content) => h("section", h("h2", heading), content);

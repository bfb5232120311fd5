import { h } from "../../dom.js";
import { number } from "../../format.js";
import { icon } from "../../widgets/icons.js";
import { rowView } from "./row-view.js";

/** Rows to edit, a page at a time: thousands of fields would make every keystroke slow. */
export function rowList(editor, { label, pageSize, onEmptied }) {
  const [list, range] = [h("ol.pack-rows", { "aria-label": label }), h("span", { role: "status" })];
  const turner = (name, step) =>
    h(
      "button.icon-button",
      { "aria-label": `${name} page`, onclick: () => turn(step) },
      icon(name.toLowerCase()),
    );
  const [back, on] = [turner("Previous", -1), turner("Next", 1)];
  const pager = h(".pack-pager", { role: "group", "aria-label": `Pages of ${label}` }, back, range, on);
  const search = h("input", { type: "search", placeholder: "Find", "aria-label": `Find in ${label}` });
  const tools = h(".pack-tools", h(".field", search), pager);
  const nothing = h("p.aside", "No row has that in it.");
  const more = h("button.button", { onclick: showMore }, "Next page");
  let [all, found, views, page] = [[], [], new Map(), 0];

  search.addEventListener("input", () => {
    page = 0;
    update(all);
  });

  function turn(step) {
    page = Math.max(page + step, 0);
    update(all);
  }

  function showMore() {
    focus(found[(page + 1) * pageSize].id, true);
  }

  function focus(id, isAtTop) {
    if (!found.some((row) => row.id === id)) search.value = "";
    update(all);
    page = Math.floor(found.findIndex((row) => row.id === id) / pageSize);
    update(all);
    if (isAtTop) tools.scrollIntoView();
    views.get(id)?.focus();
  }

  const neighbour = (id, step) => found[found.findIndex((row) => row.id === id) + step];
  const moves = {
    after: (id) => neighbour(id, 1) && focus(neighbour(id, 1).id),
    // To a button, since a field would raise a phone's keyboard.
    removing(id, remove) {
      const others = [neighbour(id, 1), neighbour(id, -1)];
      remove();
      const buttons = others.map((row) =>
        views.get(row?.id)?.element.querySelector(".icon-button:not([hidden])"),
      );
      const button = buttons.find(Boolean);
      if (button) button.focus();
      else onEmptied();
    },
  };

  function update(rows) {
    all = rows;
    const wanted = search.value.trim().toLowerCase();
    const isFound = (row) =>
      `${row.answer}\n${row.clue}`.toLowerCase().includes(wanted) ||
      views.get(row.id)?.element.contains(document.activeElement);
    found = wanted ? rows.filter(isFound) : rows;
    page = Math.max(Math.min(page, Math.ceil(found.length / pageSize) - 1), 0);
    const [start, end] = [page * pageSize, Math.min((page + 1) * pageSize, found.length)];
    draw(found.slice(start, end));
    const words = found.length ? `${number(start + 1)}–${number(end)} of ${number(found.length)}` : "None";
    if (range.textContent !== words) range.textContent = words;
    back.setAttribute("aria-disabled", page === 0);
    on.setAttribute("aria-disabled", end === found.length);
    tools.hidden = rows.length <= pageSize && !wanted;
    more.hidden = end === found.length;
    nothing.hidden = found.length > 0 || !wanted;
  }

  /** A row that stays is not moved, or it would lose the focus. */
  function draw(rows) {
    const old = views;
    views = new Map(rows.map(({ id }) => [id, old.get(id) ?? rowView(editor, id, moves)]));
    for (const [id, view] of old) if (!views.has(id)) view.element.remove();
    for (const [place, row] of rows.entries()) {
      const view = views.get(row.id);
      if (list.children[place] !== view.element)
        list.insertBefore(view.element, list.children[place] ?? null);
      view.update(row, all.indexOf(row) + 1, row === all.at(-1));
    }
  }

  return { element: [tools, list, nothing, more], update, focus };
}

import { h } from "../dom.js";
import { counted } from "../format.js";
import { section } from "../widgets/figures.js";
import { empty } from "../widgets/states.js";
import { clueCard } from "./clues.js";
import { packCard, takedownCard } from "./packs.js";
import { cards, control, reloadable } from "./parts.js";
import { nameControls, playerHeading } from "./player-actions.js";
import { dismissal, reportList } from "./report-list.js";

export const reportsTab = (desk) => reloadable(async () => view(desk, await desk.api.get("/host/reports")));

function view(desk, { packs, names, clues, taken_down: takenDown, most }) {
  const list = (heading, items, card, order = "most reported") =>
    items.length > 0 &&
    section(
      `${heading} (${items.length}${items.length === most ? " or more" : ""})`,
      cards(items.map((item) => card(desk, item))),
      items.length === most && h("p.aside", `These are the ${most} ${order}.`),
    );
  return [
    packs.length + names.length + clues.length === 0 && empty("No reports are waiting."),
    list("Packs and homework", packs, packCard),
    list("Names", names, nameCard),
    list("Clues", clues, clueCard),
    list("Taken down", takenDown, takedownCard, "latest"),
  ];
}

function nameCard(desk, reported) {
  const { player, count } = reported;
  const dismiss = dismissal(desk, `/host/players/${player.id}`, player.name, "The name stays.");
  return h(
    "li",
    playerHeading(player, counted(count, "report")),
    reportList(reported),
    h(".actions", nameControls(desk, player), control("Dismiss", player.name, dismiss)),
  );
}

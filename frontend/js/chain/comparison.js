import { h } from "../dom.js";
import { counted, duration, number } from "../format.js";
import { section, table } from "../widgets/figures.js";
import { allRows, verdictMark } from "./rows.js";

function outcome(game, rival) {
  const named = (otherwise) => h("bdi", rival.name ?? otherwise);
  const [name, midSentence] = [named("Your friend"), named("your friend")];
  const lead = game.score - rival.score;
  if (rival.status === "playing") return [name, " is still playing"];
  if (lead === 0) return ["A tie with ", midSentence];
  return lead > 0
    ? ["You beat ", midSentence, ` by ${counted(lead, "point")}`]
    : [name, ` won by ${counted(-lead, "point")}`];
}

export function headToHead(_app, game) {
  const rivals = game.rivals.map((rival, place) => comparison(game, rival, place === 0));
  return rivals.length > 0 && section("Head to head", rivals);
}

/** This game beside a rival's, row by row. */
function comparison(game, rival, isOpen) {
  const name = () => h("bdi", rival.name ?? "Your friend");
  const side = (row) => h("td", row ? [verdictMark(row), ` ${duration(row.time_ms)}`] : "–");
  const rows = Array.from({ length: Math.max(game.rows.length, rival.rows.length) }, (_, turn) =>
    h(
      "tr",
      h("th", { scope: "row" }, allRows(game)[turn]?.answer ?? `Row ${turn + 1}`),
      side(game.rows[turn]),
      side(rival.rows[turn]),
    ),
  );
  const total = h(
    "tr.total",
    h("th", { scope: "row" }, "Score"),
    h("td", number(game.score)),
    h("td", number(rival.score)),
  );
  return h(
    "details.versus",
    { open: isOpen },
    h("summary", outcome(game, rival)),
    table("comparison", ["Row", "You", name()], [total, rows]),
  );
}

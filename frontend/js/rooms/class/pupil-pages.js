import { verdictMark } from "../../chain/rows.js";
import { h, setChildren } from "../../dom.js";
import { number, ordinal } from "../../format.js";
import { figures, section } from "../../widgets/figures.js";
import { guarded, problemLine } from "../../widgets/forms.js";
import { GAMES } from "../catalog.js";
import { countdownOf } from "./clock.js";
import { pupilsOf } from "./facts.js";

function leaveButton(table) {
  const problem = problemLine();
  const onclick = guarded(problem, table.leave);
  return [h(".actions", h("button.button", { onclick }, "Leave")), problem];
}

export function pupilLobbyView(table) {
  const [name, status, count] = [h("bdi"), h("p", { role: "status" }), h("p.count")];
  return {
    element: h(
      ".page.state.class-waiting",
      h("p.kicker", "You are in, as"),
      h("h1", name),
      status,
      count,
      h("p.aside", GAMES.class.rules),
      leaveButton(table),
    ),
    update(room) {
      name.textContent = table.seat(room.you).name;
      count.hidden = room.starts_in_ms === null;
      status.textContent = count.hidden ? "Look for your name on the big screen." : "Get ready.";
    },
    tick(room, sinceMs) {
      if (!count.hidden) count.textContent = countdownOf(room, sinceMs);
    },
  };
}

function wordItem(row, mark) {
  const said = mark.guess === null ? "No answer" : mark.guess !== row.answer && `You said ${mark.guess}`;
  const facts = [said, mark.correct && `+${number(mark.points)}`].filter(Boolean).join(" · ");
  return h(
    "li",
    verdictMark(mark.guess === null ? {} : mark),
    h(
      ".words",
      h("strong", row.spelling ?? row.answer),
      h("span", { dir: "auto" }, row.clue),
      h("small", facts),
    ),
  );
}

export function pupilEndView(table) {
  const room = table.room();
  const { rows, marks, score, place } = room.state;
  const played = rows.map((row, turn) => [row, marks[turn]]).filter(([, mark]) => mark);
  const right = played.filter(([, mark]) => mark.correct);
  const list = (heading, items) =>
    items.length > 0 &&
    section(
      heading,
      h(
        "ol.rows",
        items.map((item) => wordItem(...item)),
      ),
    );
  const name = h("bdi");
  table.app.sound(score && place <= 3 ? "won" : "over");
  return {
    element: h(
      ".page",
      h("p.kicker", name),
      h("h1", score ? `You came ${ordinal(place)} of ${pupilsOf(room).length}` : "That was the last word"),
      figures(["Score", number(score)], ["Right", `${right.length} of ${played.length}`]),
      h("p.aside", "Stay here if the class is playing again."),
      list(
        "Words to learn",
        played.filter(([, mark]) => !mark.correct),
      ),
      list("Words that you knew", right),
      leaveButton(table),
    ),
    update: ({ you }) => setChildren(name, table.seat(you).name),
  };
}

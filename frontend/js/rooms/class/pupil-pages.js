import { verdictMark } from "../../chain/rows.js";
import { h, setChildren } from "../../dom.js";
import { number, ordinal } from "../../format.js";
import { figures, section } from "../../widgets/figures.js";
import { guarded, problemLine } from "../../widgets/forms.js";
import { persistently } from "../../widgets/retry.js";
import { GAMES } from "../catalog.js";
import { countdownOf } from "../starting.js";

const CLOSED = "The host has closed the room. Your words stay until you leave this page.";

function leaveButton(table) {
  const problem = problemLine();
  const onclick = guarded(problem, table.leave);
  return [h(".actions", h("button.button", { onclick }, "Leave")), problem];
}

/** The host may play again while a pupil is still reading their words, or their phone is asleep. */
function lastGame(table) {
  const [element, problem] = [h(".page", { hidden: true }), problemLine()];
  const [seen, kept] = [table.ended(), table.room().last_game];
  const game = { element, hasWords: false };
  function show({ state }) {
    game.hasWords = Boolean(state?.marks.some(Boolean));
    element.hidden = !game.hasWords;
    if (game.hasWords) setChildren(element, h("h2", "The last game"), recap(state));
  }
  function onTrouble(isDown) {
    problem.textContent = "Your words from the last game have not loaded. Trying again…";
    element.hidden = !isDown;
    setChildren(element, problem);
  }
  if (seen && (!kept || kept.round === seen.round)) show(seen);
  else if (kept) {
    // It is refused once the next game has begun, and that replaces this page.
    persistently(() => table.app.api.get(`${table.path}/last-game`), onTrouble, table.signal).then(
      show,
      () => {},
    );
  }
  return game;
}

export function pupilLobbyView(table) {
  const [name, status, count] = [h("bdi"), h("p", { role: "status" }), h("p.count")];
  const waiting = h(
    ".page.state.class-waiting",
    h("p.kicker", "You are in, as"),
    h("h1", name),
    status,
    count,
    h("p.aside", GAMES.class.rules),
    leaveButton(table),
  );
  const last = lastGame(table);
  return {
    element: h("", waiting, last.element),
    outliveRoom() {
      if (last.hasWords) waiting.replaceChildren(h("h1", name), h("p", { role: "alert" }, CLOSED));
      else table.app.router.show();
    },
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

const placing = ({ score, place, size }) =>
  score ? `You came ${ordinal(place)} of ${size}` : "The game is over";

/** A pupil's score and words, with `between` them. */
function recap({ rows, marks, score }, between) {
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
  return [
    played.length > 0 && figures(["Score", number(score)], ["Right", `${right.length} of ${played.length}`]),
    between,
    list(
      "Words to learn",
      played.filter(([, mark]) => !mark.correct),
    ),
    list("Words that you knew", right),
  ];
}

export function pupilEndView(table) {
  const { state } = table.room();
  const [name, heading] = [h("bdi"), h("h1", placing(state))];
  const [note, ways] = [h("p.aside", "Stay here if the class is playing again."), h("", leaveButton(table))];
  table.app.sound(state.score && state.place <= 3 ? "won" : "over");
  return {
    element: h(".page", h("p.kicker", name), heading, recap(state, note), ways),
    outliveRoom() {
      note.textContent = CLOSED;
      ways.remove();
    },
    update(room) {
      name.textContent = table.seat(room.you).name;
      heading.textContent = placing(room.state);
    },
  };
}

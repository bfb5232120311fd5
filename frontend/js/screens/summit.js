import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { day } from "../format.js";
import {
  attempts,
  dateline,
  loadSummits,
  medalDay,
  medalTally,
  outcome,
  streakFigures,
  todayButton,
} from "../summit/days.js";
import { medalBadge } from "../summit/medals.js";
import { teaser } from "../summit/teaser.js";
import { calendar } from "../widgets/calendar.js";
import { section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";
import { untilNextDay } from "../widgets/next-day.js";

/** Today's Summit, and every earlier one. */
export async function screen(app, { signal, memory }) {
  const load = () => loadSummits(app.api);
  const me = await app.session.me();
  const summits = await load();
  const { today, first } = summits;
  const { played, open } = attempts(summits, me);
  const [problem, archiveProblem] = [problemLine(), problemLine()];

  function unplayedDay(date, numeral) {
    const game = open.get(date);
    const cell = game
      ? h("a.day.is-played", { href: `/game/${game.id}` }, numeral, h("small", "Open"))
      : startButton(app, "day", numeral, { mode: "summit", date, replay: false }, archiveProblem);
    cell.ariaLabel = `${game ? "Resume" : "Play"} ${day(date)}`;
    return cell;
  }
  function dayCell(date, numeral) {
    const cell = played.has(date) ? medalDay(played.get(date), numeral) : unplayedDay(date, numeral);
    cell.ariaCurrent = date === today ? "date" : null;
    return cell;
  }

  const done = played.get(today);
  const element = h(
    ".page",
    dateline(summits),
    h("h1", "Summit"),
    done ? h("p.total", medalBadge(done.medal), ` Today: ${outcome(done)}`) : teaser(summits.riddle),
    h(
      ".actions",
      todayButton(app, today, { played, open }, problem),
      h("a.button", { href: "/boards?mode=summit" }, "Today’s board"),
    ),
    problem,
    streakFigures(summits.streak, untilNextDay(app, summits, load, signal)),
    h(
      "p.aside",
      "Finish the day’s Summit or play its ",
      h("a", { href: "/daily" }, "Daily sprint"),
      " to keep your streak.",
    ),
    section(
      "Archive",
      h("p.aside", "Choose a day to play it. A past day wins a medal, framed in dashes, but is not ranked."),
      calendar(first, today, dayCell, memory),
      archiveProblem,
    ),
    played.size > 0 && section("Your medals", medalTally(summits.played)),
  );
  return { title: "Summit", element };
}

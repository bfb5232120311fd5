import { timeZone } from "../api.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { counted, day, longDay, number } from "../format.js";
import { loadSummits } from "../summit/days.js";
import { calendar } from "../widgets/calendar.js";
import { figures, section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";
import { untilNextDay } from "../widgets/next-day.js";

export async function screen(app, { signal, memory }) {
  const load = () => app.api.get("/dailies", { tz: timeZone() });
  const me = await app.session.me();
  const [dailies, summits] = await Promise.all([load(), loadSummits(app.api).catch(() => null)]);
  const { today, first } = dailies;
  // The sprint's own streak leaves out the days that a Summit kept alive.
  const { streak } = summits ?? dailies;
  const played = new Map(dailies.played.map((game) => [game.date, game]));
  const [problem, archiveProblem] = [problemLine(), problemLine()];
  const wait = untilNextDay(app, dailies, load, signal);

  function dayCell(date, numeral) {
    const game = played.get(date);
    const cell = game
      ? h("a.day.is-played", { href: `/game/${game.id}` }, numeral, h("small", number(game.score)))
      : startButton(app, "day", numeral, { mode: "daily", date, replay: false }, archiveProblem);
    cell.ariaLabel = game ? `${day(date)}: ${counted(game.score, "point")}` : `Play ${day(date)}`;
    cell.ariaCurrent = date === today ? "date" : null;
    return cell;
  }

  const isOpen = me?.playing.some((game) => game.mode === "daily" && game.day === today);
  const done = played.get(today);
  const ways = done
    ? [
        h("a.button.primary", { href: `/game/${done.id}` }, "See your result"),
        startButton(app, "button", "Replay, unranked", { mode: "daily", date: today }, problem),
      ]
    : startButton(
        app,
        "button.primary",
        isOpen ? "Resume today’s chain" : "Play today’s chain",
        { mode: "daily", date: today, replay: false },
        problem,
      );
  const element = h(
    ".page",
    h("p.kicker", longDay(today)),
    h("h1", "Daily sprint"),
    h(
      "p",
      done
        ? `You scored ${number(done.score)} today.`
        : "Everyone gets the same chain and one minute on the clock. Your first attempt is the one that counts.",
    ),
    h(".actions", ways, h("a.button", { href: "/boards?mode=daily" }, "Today’s board")),
    problem,
    figures(["Day streak", streak.current], ["Longest", streak.longest], ["Next chain", wait]),
    h("p.aside", "Either this or the day’s ", h("a", { href: "/summit" }, "Summit"), " keeps your streak."),
    section(
      "Archive",
      h("p.aside", "Past days are not ranked. Choosing one starts its clock."),
      calendar(first, today, dayCell, memory),
      archiveProblem,
    ),
  );
  return { title: "Daily sprint", element };
}

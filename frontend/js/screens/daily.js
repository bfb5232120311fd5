import { timeZone } from "../api.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { counted, day, number } from "../format.js";
import { calendar } from "../widgets/calendar.js";
import { createCountdown } from "../widgets/countdown.js";
import { figures, section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";

export async function dailyScreen(app, { signal, memory }) {
  const load = () => app.api.get("/dailies", { tz: timeZone() });
  const me = await app.session.me();
  let dailies = await load();
  signal.throwIfAborted();
  const { today, first, streak } = dailies;
  const played = new Map(dailies.played.map((game) => [game.date, game]));
  const [problem, archiveProblem, wait] = [problemLine(), problemLine(), h("span")];

  let isChecking = false;
  async function check() {
    if (isChecking) return;
    isChecking = true;
    dailies = await load().catch(() => ({ ...dailies, next_in_ms: 5000 }));
    isChecking = false;
    if (signal.aborted) return;
    if (dailies.today === today) countdown.restart();
    else app.router.show();
  }
  function onTick(sinceReplyMs) {
    const minutesLeft = Math.ceil((dailies.next_in_ms - sinceReplyMs) / 60_000);
    if (minutesLeft <= 0) check();
    else wait.textContent = `${Math.floor(minutesLeft / 60)} h ${minutesLeft % 60} min`;
  }
  const countdown = createCountdown({ onTick, onDoubt: check, signal });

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
    h("p.kicker", day(today, { weekday: "long", day: "numeric", month: "long" })),
    h("h1", "The daily"),
    h(
      "p",
      done
        ? `You scored ${number(done.score)} today.`
        : "Everyone gets the same chain. Your first attempt is the one that counts.",
    ),
    h(".actions", ways, h("a.button", { href: "/boards?mode=daily" }, "Today’s board")),
    problem,
    figures(["Day streak", streak.current], ["Longest", streak.longest], ["Next chain", wait]),
    section(
      "Archive",
      h("p.aside", "Past days are not ranked. Choosing one starts its clock."),
      calendar(first, today, dayCell, memory),
      archiveProblem,
    ),
  );
  return { title: "The daily", element, shown: countdown.restart };
}

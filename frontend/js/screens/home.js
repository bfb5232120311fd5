import { lesson } from "../chain/lesson.js";
import { startButton } from "../chain/start.js";
import { h } from "../dom.js";
import { day, number } from "../format.js";
import { MODES } from "../modes.js";
import {
  attempts,
  dateline,
  loadSummits,
  medalWeek,
  outcome,
  streakFigures,
  todayButton,
} from "../summit/days.js";
import { medalBadge } from "../summit/medals.js";
import { pitch, teaser } from "../summit/teaser.js";
import { section } from "../widgets/figures.js";
import { problemLine } from "../widgets/forms.js";
import { untilNextDay } from "../widgets/next-day.js";

const RULES = [
  [
    "Every answer overlaps the last.",
    "You get one to three of its letters free, at the start or the end. Read the clue and type the rest.",
  ],
  [
    "In Summit, climb to the riddle.",
    "Each row wins one of its letters. Solve it for bronze, within twice par for silver, within par for gold.",
  ],
  [
    "In Classic, keep the clock alive.",
    "Right answers win seconds; a pass costs three. Long words, hard clues and runs score more.",
  ],
];
const CARDS = [
  ...Object.values(MODES).filter((mode) => mode.card),
  { name: "With friends", screen: "/rooms", card: "Race, word search, Boggle, Penguins" },
  { name: "Leagues", screen: "/leagues", card: "Compare Summits with friends or family" },
];

export async function homeScreen(app, { signal }) {
  const [[me, summits], { making }] = await Promise.all([loadPlayer(app), app.api.get("/packs")]);
  const days = summits && attempts(summits, me);
  const isDone = days?.played.has(summits.today);
  const wait = summits && untilNextDay(app, summits, () => loadSummits(app.api), signal);
  const record = (summits?.played.length > 0 || summits?.streak.longest > 0) && [
    medalWeek(summits, days),
    streakFigures(summits.streak, wait),
  ];
  const element = h(
    ".page.home",
    summits ? today(app, summits, days, record) : withoutSummit(app),
    classic(app, me, !summits),
    unfinished(me, isDone ? null : summits?.today),
    !isDone && record,
    (!me || me.user.guest) &&
      h("p.aside", "No sign-up needed. ", h("a", { href: "/account?tab=login" }, "Log in")),
    h(
      ".cards",
      CARDS.map(({ name, screen, card }) =>
        h("a.card", { href: screen }, h("strong", name), h("span", card)),
      ),
      packsCard(making),
    ),
    section(
      "How to play",
      lesson(),
      h(
        "ol.rules",
        RULES.map(([rule, detail]) => h("li", h("strong", rule), ` ${detail}`)),
      ),
    ),
  );
  return { element };
}

/** In turn, because the first may log the player in again. The other games do not need a Summit. */
async function loadPlayer({ api, session }) {
  return [await session.me(), await loadSummits(api).catch(() => null)];
}

function today(app, summits, days, record) {
  const problem = problemLine();
  const done = days.played.get(summits.today);
  const summary = done
    ? [h("h1.outcome", medalBadge(done.medal), outcome(done)), record]
    : [h("h1", "Today’s Summit"), teaser(summits.riddle), h("p", pitch(summits.riddle))];
  return h(
    ".today",
    dateline(summits),
    summary,
    h(".actions.lead", todayButton(app, summits.today, days, problem)),
    problem,
  );
}

function withoutSummit({ router }) {
  return h(
    ".today",
    h("h1", "Every answer overlaps the last"),
    h("p", "Today’s Summit could not be loaded."),
    h(".actions.lead", h("button.button", { onclick: () => router.show() }, "Try again")),
  );
}

function classic(app, me, isFirstChoice) {
  const problem = problemLine();
  const best = me?.user.bests.classic;
  return [
    h(
      ".classic",
      h(
        "p",
        h("strong", "One minute on the clock."),
        h("small", best ? `Your best is ${number(best)}.` : "Right answers win more time."),
      ),
      startButton(app, isFirstChoice ? "button.primary" : "button", "Play Classic", {}, problem),
    ),
    problem,
  ];
}

/** The latest game in play of each mode, but for the Summit that the page leads with. */
function unfinished(me, leadingDay) {
  const games = (me?.playing ?? [])
    .filter((game) => game.mode !== "summit" || game.day !== leadingDay)
    .filter((game, place, all) => all.findIndex(({ mode }) => mode === game.mode) === place);
  const link = (game) => {
    const { name, isDated } = MODES[game.mode];
    const label = isDated
      ? `${name} of ${day(game.day, { day: "numeric", month: "short" })}`
      : `${name} game`;
    return h(
      "a.button",
      { href: `/game/${game.id}${game.mode === "assignment" ? "?resume" : ""}` },
      `Resume your ${label}`,
    );
  };
  return games.length > 0 && h(".actions.unfinished", games.map(link));
}

function packsCard(making) {
  const what = making ? "Make a chain of your own words" : "Play a list of words";
  return h("a.card.packs-card", { href: "/packs" }, h("strong", "Packs"), h("span", what));
}

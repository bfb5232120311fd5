import { timeZone } from "../api.js";
import { h, setChildren } from "../dom.js";
import { counted, day } from "../format.js";
import { MODES } from "../modes.js";
import { copyText } from "../widgets/clipboard.js";
import { section } from "../widgets/figures.js";
import { managing } from "./managing.js";
import { leagueTable, ownPlace, playedToday, weekTotal } from "./table.js";

const REFRESH_MS = 30_000;
const SIX_DAYS_MS = 6 * 86_400_000;
const RECENT_WEEKS = 4;
const SCORING =
  "Gold is worth 3 points, silver 2 and bronze 1, and the lower time breaks a tie. " +
  "Only a first attempt, begun on its own day, counts. The table starts afresh on Monday.";

/** A league as its members see it. It keeps itself up to date. */
export function memberScreen(app, me, first, signal) {
  const [heading, standings, winners] = [h("h1"), h(".board"), h(".board")];
  const stale = h("p.problem", { role: "alert" });
  const inviting = invitation();
  const controls = managing(app, { accept, refresh, signal });
  let shown = null;
  let changes = 0;

  function accept(league) {
    changes++;
    if (signal.aborted || JSON.stringify(league) === JSON.stringify(shown)) return;
    // The address is the link, so that copying it works too.
    history.replaceState(history.state, "", league.path);
    if (shown) document.title = `${league.name} · AcrossWords`;
    shown = league;
    setChildren(heading, h("bdi", league.name));
    setChildren(standings, thisWeek(league));
    setChildren(winners, pastWinners(league.past_weeks, winners.querySelector("details")?.open));
    inviting.update(league);
    controls.update(league);
  }

  async function refresh() {
    const before = changes;
    try {
      const league = await app.api.get(`/leagues/${first.id}`, { tz: timeZone() });
      stale.textContent = "";
      if (changes === before) accept(league);
    } catch (error) {
      if (signal.aborted) return;
      if (error.status === 404 || error.status === 401) return app.router.show();
      stale.textContent = `This table may be out of date. ${error.message}`;
    }
  }

  if (!signal.aborted) {
    const refreshIfSeen = () => document.hidden || refresh();
    const timer = setInterval(refreshIfSeen, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", refreshIfSeen, { signal });
  }
  accept(first);

  const signUp = h("a", { href: `/account?then=${first.path}` }, "Sign up");
  const isAlone = first.members === 1;
  const element = h(
    ".page",
    h("p.kicker", h("a", { href: "/leagues" }, "Leagues")),
    heading,
    stale,
    isAlone ? [inviting.element, section("This week", standings)] : standings,
    section("Past winners", winners),
    !isAlone && inviting.element,
    controls.element,
    me?.user.guest &&
      h("p.aside", "You are a guest in this browser. ", signUp, " to keep your place on any device."),
  );
  return { title: first.name, element };
}

function weekFrom(monday) {
  const short = { day: "numeric", month: "short" };
  return `${day(monday, short)} to ${day(Date.parse(monday) + SIX_DAYS_MS, short)}`;
}

function thisWeek(league) {
  const { you, table, monday } = league;
  const play = you.today ? "Finish today's Summit" : "Play today's Summit";
  return [
    h("", h("p.total", ownPlace(league)), h("p.aside", `${weekFrom(monday)} · ${playedToday(league)}`)),
    you.today?.status !== "over" && h(".actions", h("a.button.primary", { href: MODES.summit.screen }, play)),
    leagueTable(table, you),
    h("p.aside", SCORING),
  ];
}

function pastWinners(weeks, isOpen) {
  if (!weeks.length) return h("p.aside", "None yet. A week's winner is named on Monday.");
  const item = ({ monday, winners, points, total_ms: ms, provisional }) =>
    h(
      "li",
      h(
        ".words",
        h(
          "strong",
          winners.map((name, place) => [place > 0 && " and ", h("bdi", name ?? "A former member")]),
        ),
        h("small", weekFrom(monday), provisional && " · so far: late games still count"),
      ),
      weekTotal(counted(points, "point"), ms),
    );
  const list = (some) => h("ul.league-winners", some.map(item));
  const earlier = weeks.slice(RECENT_WEEKS);
  return [
    list(weeks.slice(0, RECENT_WEEKS)),
    earlier.length > 0 &&
      h("details.league-details", { open: isOpen }, h("summary", "Earlier weeks"), list(earlier)),
  ];
}

function invitation() {
  const [link, status] = [h("p.league-link"), h("p.status", { role: "status" })];
  const send = () =>
    navigator.share({ url: link.textContent }).catch((error) => {
      if (error.name !== "AbortError") status.textContent = "That could not be sent. Copy it instead.";
    });
  return {
    element: section(
      "Invite people",
      h("p", "Anyone with this link can join."),
      link,
      h(
        ".actions",
        navigator.share && h("button.button", { onclick: send }, "Send…"),
        h("button.button", { onclick: () => copyText(link.textContent, link, status) }, "Copy link"),
      ),
      status,
    ),
    update({ path }) {
      if (link.textContent === location.origin + path) return;
      link.textContent = location.origin + path;
      status.textContent = "";
    },
  };
}

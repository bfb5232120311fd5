import { timeZone } from "../api.js";
import { h } from "../dom.js";
import { loadSummit } from "../summit/load.js";
import { stamped } from "../widgets/countdown.js";
import { openDialog } from "../widgets/dialog.js";
import { guarded } from "../widgets/forms.js";

/** The server's clock starts with the game, so a device's first timed one waits for a yes. */
export async function startGame(app, options) {
  const { api, session, router, preferences } = app;
  const invitation = options.challenge && (await api.get(`/challenges/${options.challenge}`));
  const isSummit = options.mode === "summit" || invitation?.summit;
  // Beforehand, or the download would be on the player's time.
  if (isSummit) await loadSummit();
  const isFirst = !isSummit && !preferences.get("clock") && (await startsClock(app, options, invitation));
  if (isFirst && !(await askIfReady())) return;
  const game = await session.asPlayer(() =>
    stamped(() => api.post("/games", { ...options, tz: timeZone() })),
  );
  if (game.remaining_ms !== null) preferences.set("clock", "met");
  await router.go(`/game/${game.id}`, game);
}

export function startButton(app, kind, label, options, problem) {
  return h(`button.${kind}`, { onclick: guarded(problem, () => startGame(app, options)) }, label);
}

async function startsClock({ session }, { mode, date }, invitation) {
  if (invitation) return invitation.timed;
  if (mode !== "daily") return mode !== "practice" && mode !== "assignment";
  // A daily that was begun on another device is resumed, with its clock already running.
  const playing = (await session.me())?.playing ?? [];
  return !playing.some((game) => game.mode === mode && game.day === (date ?? game.day));
}

function askIfReady() {
  const asking = new AbortController();
  const answer = new Promise((resolve) => {
    const start = h(
      "button.button.primary",
      { autofocus: true, onclick: () => resolve(true) },
      "Start the clock",
    );
    const content = h(
      ".ready",
      h("p.ready-clock", { "aria-hidden": "true" }, "1:00"),
      h("p", "You have one minute, and each right answer wins more time."),
      h("p", "Type the answer, then Enter. Stuck? A pass costs three seconds."),
      start,
    );
    openDialog("Ready?", content, asking.signal);
    content.closest("dialog").addEventListener("close", () => resolve(false));
    addEventListener("popstate", () => resolve(false), { signal: asking.signal });
  });
  return answer.finally(() => asking.abort());
}

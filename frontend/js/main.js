import { createAnnouncer } from "./announcer.js";
import { ApiError, createApi } from "./api.js";
import { createPreferences } from "./preferences.js";
import { createRouter } from "./router.js";
import { accountScreen } from "./screens/account.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { practiceScreen } from "./screens/practice.js";
import { settingsScreen } from "./screens/settings.js";
import { createSession } from "./session.js";
import { createSound } from "./sound.js";
import { askToLogIn, tellOfGuest } from "./widgets/logged-out.js";

/** A screen whose code is fetched only when someone goes there. */
const later = (name) => async (app, visit) => {
  const module = await import(`./screens/${name}.js`).catch(() => {
    throw new ApiError(0, "offline", "This page could not be loaded. Check your connection and reload.");
  });
  return module.screen(app, visit);
};

const screens = {
  "": homeScreen,
  account: accountScreen,
  game: gameScreen,
  practice: practiceScreen,
  settings: settingsScreen,
  b: later("sent-board"),
  boards: later("boards"),
  bots: later("bots"),
  c: later("invitation"),
  class: later("class-results"),
  daily: later("daily"),
  h: later("homework"),
  host: later("host"),
  league: later("league"),
  leagues: later("leagues"),
  packs: (app, visit) => later(visit.id ? "pack-editor" : "packs")(app, visit),
  p: later("pack-cover"),
  profile: later("profile"),
  room: later("room"),
  rooms: later("rooms"),
  solver: later("solver"),
  summit: later("summit"),
};

const api = createApi(() => app.session.recover());
const preferences = createPreferences();
const app = {
  api,
  preferences,
  session: createSession({ api, preferences }, { askToLogIn, tellOfGuest }),
  sound: createSound(preferences),
  announce: createAnnouncer(document.getElementById("announcer")),
};
app.router = createRouter(document.getElementById("screen"), screens, app);
await app.router.show();

const loadedFiles = () => performance.getEntriesByType("resource").map((entry) => entry.name);
navigator.serviceWorker
  ?.register("/service-worker.js")
  .then(() => navigator.serviceWorker.ready)
  .then((worker) => worker.active.postMessage(loadedFiles()))
  .catch(() => {}); // Private windows may refuse, and the game does not need it.

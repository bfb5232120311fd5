import { createAnnouncer } from "./announcer.js";
import { createApi } from "./api.js";
import { createPreferences } from "./preferences.js";
import { createRouter } from "./router.js";
import { accountScreen } from "./screens/account.js";
import { boardsScreen } from "./screens/boards.js";
import { dailyScreen } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { practiceScreen } from "./screens/practice.js";
import { profileScreen } from "./screens/profile.js";
import { settingsScreen } from "./screens/settings.js";
import { createSession } from "./session.js";
import { createSound } from "./sound.js";

const screens = {
  "": homeScreen,
  account: accountScreen,
  boards: boardsScreen,
  c: invitationScreen,
  daily: dailyScreen,
  game: gameScreen,
  practice: practiceScreen,
  profile: profileScreen,
  settings: settingsScreen,
};

const api = createApi();
const preferences = createPreferences();
const app = {
  api,
  preferences,
  session: createSession(api),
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

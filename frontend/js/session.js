import { createAccountRequests } from "./account-requests.js";

const NEEDS_COOKIES = "AcrossWords needs cookies to keep your games. Allow them for this site.";
const NOT_LOGGED_IN = "You are not logged in. Log in, or try again to play as a guest.";

/**
 * Who is playing. No guest is made until someone starts a game. The device remembers an account's
 * name, so that the end of its session is never passed over: `askToLogIn(name, logIn)` is then shown,
 * and resolves when it closes, to whether they chose to be a guest. `tellOfGuest(name, wasRemoved)` is
 * shown when a guest turns up in the account's place.
 */
export function createSession({ api, preferences }, { askToLogIn, tellOfGuest }) {
  const requests = createAccountRequests(api);
  const remembered = () => preferences.get("account") ?? null;
  let name = remembered(); // as this tab knows it
  let asking = null;
  let dismissals = 0;

  const isOutdated = () => name !== remembered();

  function remember(user) {
    name = user?.name ?? null;
    preferences.set("account", name);
    preferences.set("hasGuest", Boolean(user?.guest));
  }

  function forget() {
    remember(null);
    api.dropCookie();
  }

  async function enter(path, values) {
    const reply = await requests.enter(path, values);
    if (!api.hasCookie()) throw new Error(NEEDS_COOKIES);
    remember(reply.user);
    return reply;
  }

  async function ask() {
    const [was, cookie, entered] = [name, api.cookie(), []];
    const logIn = async (values) => entered.push((await enter("/sessions", values)).user);
    const choseGuest = await askToLogIn(was, logIn);
    if (!entered.length && !choseGuest) dismissals++;
    // Another tab may have begun a session meanwhile, which is not this one's to drop.
    if (!entered.length && api.cookie() === cookie) forget();
    else if (!entered.length) name = remembered();
    // What one player had asked for is not done in another's name.
    return entered[0]?.name === was;
  }

  /** Whether the same player is back. Requests that fail together share one question. */
  async function recover() {
    if (!name && !api.hasCookie()) return false;
    asking ??= ask().finally(() => {
      asking = null;
    });
    return asking;
  }

  /** A guest's session may outlive the one cookie that the page can see. A read brings that back. */
  async function lookForGuest() {
    try {
      await api.get("/me");
    } catch (error) {
      if (!error.isLoggedOut) throw error;
      preferences.set("hasGuest", false);
    }
  }

  /** Runs `send` if there is a player, or should be. Else null. */
  async function ifPlayer(send) {
    if (!name && !api.hasCookie() && preferences.get("hasGuest")) await lookForGuest();
    for (let tries = 0; tries < 2 && (name || api.hasCookie()); tries++) {
      try {
        return await send();
      } catch (error) {
        if (!error.isLoggedOut) throw error;
      }
    }
    return null;
  }

  /** {user, playing}, or null for a newcomer. */
  async function me() {
    await asking; // or a second dialog could open over that question
    const reply = await ifPlayer(() => api.get("/me"));
    // A log-out in another tab clears the remembered name; the host's removing it does not.
    if (name && reply?.user.guest) tellOfGuest(name, !isOutdated());
    if (reply) remember(reply.user);
    return reply;
  }

  /** Tabs share a cookie, so a request could go in the name of someone whom this one never showed. */
  async function refuseIfReplaced() {
    const was = name;
    if (!was || !isOutdated() || !api.hasCookie()) return;
    await me();
    if (name === was) return;
    throw new Error(name ? `You are now logged in as ${name}. Try again to go on.` : NOT_LOGGED_IN);
  }

  return {
    enter,
    recover,
    me,
    isOutdated,

    /** Make a request that needs a player, becoming a guest first if need be. */
    async asPlayer(send) {
      const dismissedBefore = dismissals;
      await refuseIfReplaced();
      const sent = await ifPlayer(async () => [await send()]);
      if (sent) return sent[0];
      if (dismissals > dismissedBefore) throw new Error(NOT_LOGGED_IN);
      await api.post("/guests");
      if (!api.hasCookie()) throw new Error(NEEDS_COOKIES);
      preferences.set("hasGuest", true);
      return send();
    },

    async rename(newName) {
      remember(await api.patch("/me", { name: newName }));
      return name;
    },

    changePassword: (values) => requests.changePassword(name, values),
    logOut: () => requests.logOut().then(forget),
    deleteAll: (values) =>
      requests.deleteAll(values).then(() => {
        forget();
        for (const names of ["nickname", "pupils"]) preferences.set(names, null);
      }),
  };
}

import { createAccountRequests } from "./account-requests.js";

const NEEDS_COOKIES = "AcrossWords needs cookies to keep your games. Allow them for this site.";

/**
 * Who is playing. No guest is made until someone starts a game. The device remembers an account's
 * name, so that the end of its session is never passed over: `askToLogIn(name, logIn)` is then shown,
 * and resolves when it closes.
 */
export function createSession({ api, preferences }, askToLogIn) {
  const requests = createAccountRequests(api);
  let name = preferences.get("account"); // as this tab knows it
  let asking = null;

  function remember(user) {
    name = user?.name ?? null;
    preferences.set("account", name);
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
    const [was, entered] = [name, []];
    await askToLogIn(was, async (values) => entered.push((await enter("/sessions", values)).user));
    if (!entered.length) forget();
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

  /** Runs `send` if there is a player, or should be. Else null. */
  async function ifPlayer(send) {
    for (let tries = 0; tries < 2 && (name || api.hasCookie()); tries++) {
      try {
        return await send();
      } catch (error) {
        if (!error.isLoggedOut) throw error;
      }
    }
    return null;
  }

  return {
    enter,
    recover,

    /** {user, playing}, or null for a newcomer. */
    async me() {
      const me = await ifPlayer(() => api.get("/me"));
      if (me) remember(me.user);
      return me;
    },

    /** Make a request that needs a player, becoming a guest first if need be. */
    async asPlayer(send) {
      const sent = await ifPlayer(async () => [await send()]);
      if (sent) return sent[0];
      await api.post("/guests");
      if (!api.hasCookie()) throw new Error(NEEDS_COOKIES);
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
        preferences.set("nickname", null);
      }),
  };
}

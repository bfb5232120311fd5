/** Who is playing. No guest is made until someone starts a game. */
export function createSession(api) {
  return {
    /** {user, playing}, or null for a newcomer. */
    async me() {
      if (!api.hasCookie()) return null;
      try {
        return await api.get("/me");
      } catch (error) {
        if (error.status === 401) return null;
        throw error;
      }
    },

    /** Make a request that needs a player, becoming a guest first if need be. */
    async asPlayer(send) {
      if (api.hasCookie()) {
        try {
          return await send();
        } catch (error) {
          if (error.code !== "unauthenticated") throw error;
        }
      }
      await api.post("/guests");
      if (!api.hasCookie())
        throw new Error("AcrossWords needs cookies to keep your game. Allow them for this site.");
      return send();
    },
  };
}

import { createApi } from "./api.js";

// A password takes the server a moment, and a whole school may be in the queue.
const PASSWORD_TIMEOUT_MS = 300_000;
const UNSURE = "The connection was lost, so we cannot tell whether that worked. It is safe to try again.";
const STILL_LOGGED_IN = "You are still logged in. Allow cookies for this site, and try again.";

/** The requests that carry a password. When a reply is lost, they find out what happened. */
export function createAccountRequests(api) {
  const quietly = createApi();
  const post = (path, body) => quietly.post(path, body, PASSWORD_TIMEOUT_MS);
  const unsure = (error) => {
    throw error.isPassing ? new Error(UNSURE) : error;
  };

  /** `didHappen` is asked after any failure that an earlier, unanswered try could explain. */
  async function verified(send, didHappen) {
    try {
      await send(quietly);
    } catch (error) {
      if (!error.isPassing && !error.isLoggedOut) throw error;
      if (await didHappen(error).catch(unsure)) return;
      await send(api).catch(unsure);
    }
  }
  const isRefused = (request) =>
    request.then(
      () => false,
      (error) => error.status === 401 || Promise.reject(error),
    );
  let wasDeletionLost = false;

  return {
    /** To "/users" or "/sessions". A repeat of either is a log-in, so one is made unasked. */
    enter: (path, body) =>
      post(path, body)
        .catch((error) => (error.isPassing ? post(path, body) : Promise.reject(error)))
        .catch(unsure),

    changePassword: (name, values) =>
      verified(
        (through) => through.post("/me/password", values, PASSWORD_TIMEOUT_MS),
        async () => !(await isRefused(post("/sessions", { name, password: values.new_password }))),
      ),

    deleteAll: (values) =>
      verified(
        (through) => through.delete("/me", values, PASSWORD_TIMEOUT_MS),
        async (error) => {
          wasDeletionLost ||= error.isPassing;
          return wasDeletionLost && isRefused(quietly.get("/me"));
        },
      ),

    logOut: () =>
      quietly.delete("/sessions").catch((error) => {
        if (error.code === "csrf") throw new Error(STILL_LOGGED_IN);
        if (!error.isLoggedOut) throw error;
      }),
  };
}

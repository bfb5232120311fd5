const TIMEOUT_MS = 8000;
const FILE_TIMEOUT_MS = 300_000;
const UNREACHED = "The server cannot be reached. Check your connection.";
// It may be the reply that was lost, and not the request.
const UNANSWERED = "No reply came, so we cannot tell whether that worked. Check your connection.";

export class ApiError extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well work in a moment. */
  get isPassing() {
    return this.status === 0 || this.status >= 500;
  }

  get isLoggedOut() {
    return this.code === "unauthenticated" || this.code === "csrf";
  }
}

/** Some browsers give no real zone's name; the nearest fixed one then keeps the date right. */
export function timeZone() {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (/^[A-Z]/.test(name ?? "") && name !== "Etc/Unknown") return name;
  const behind = Math.round(new Date().getTimezoneOffset() / 60);
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

const csrfValue = () => document.cookie.match(/(?:^|; )acrosswords_csrf=([^;]+)/)?.[1];

async function exchange(method, path, body, timeoutMs = TIMEOUT_MS, asFile = false) {
  let response, reply;
  const isForm = body instanceof FormData;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { ...(!isForm && { "Content-Type": "application/json" }), "X-CSRF-Token": csrfValue() ?? "" },
      body: isForm ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    reply = asFile && response.ok ? await response.blob() : JSON.parse((await response.text()) || "null");
  } catch {
    throw new ApiError(0, "offline", method === "GET" ? UNREACHED : UNANSWERED);
  }
  if (!response.ok) throw new ApiError(response.status, reply?.code, reply?.error ?? "The server refused.");
  return reply;
}

/** The session may outlive its CSRF cookie, which any read then brings back. */
const exchangeWithCsrf = (...parts) =>
  exchange(...parts).catch(async (error) => {
    if (error.code !== "csrf") throw error;
    await exchange("GET", "/me");
    return exchange(...parts);
  });

/** A request whose session has ended waits for `onLoggedOut`, and goes again if that says so. */
export function createApi(onLoggedOut = async () => false) {
  const request = (...parts) =>
    exchangeWithCsrf(...parts).catch(async (error) => {
      if (error.isLoggedOut && (await onLoggedOut())) return exchange(...parts);
      throw error.isLoggedOut ? new ApiError(401, error.code, "You are not logged in.") : error;
    });

  const unconfirmed = new Set();
  /**
   * Delete, safely twice. A refusal that `meansGone` counts as success only after a try of ours with
   * no clear end, since another player, who has logged in meanwhile, is refused in the same way.
   */
  async function remove(path, meansGone = (error) => error.status === 404) {
    try {
      await request("DELETE", path, {});
    } catch (error) {
      if (error.isPassing) unconfirmed.add(path);
      if (!(unconfirmed.has(path) && meansGone(error))) throw error;
    }
    unconfirmed.delete(path);
  }

  return {
    remove,
    cookie: csrfValue,
    hasCookie: () => Boolean(csrfValue()),
    dropCookie() {
      // biome-ignore lint/suspicious/noDocumentCookie: older iPhones have no Cookie Store API
      document.cookie = "acrosswords_csrf=; Max-Age=0; Path=/";
    },
    get: (path, query) => request("GET", query ? `${path}?${new URLSearchParams(query)}` : path),
    post: (path, body = {}, timeoutMs) => request("POST", path, body, timeoutMs),
    put: (path, body, timeoutMs) => request("PUT", path, body, timeoutMs),
    patch: (path, body, timeoutMs) => request("PATCH", path, body, timeoutMs),
    delete: (path, body = {}, timeoutMs) => request("DELETE", path, body, timeoutMs),
    file: (path) => request("GET", path, undefined, FILE_TIMEOUT_MS, true),
  };
}

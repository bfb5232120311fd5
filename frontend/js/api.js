const TIMEOUT_MS = 8000;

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
}

/** Some browsers give no real zone's name; the nearest fixed one then keeps the date right. */
export function timeZone() {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (/^[A-Z]/.test(name ?? "") && name !== "Etc/Unknown") return name;
  const behind = Math.round(new Date().getTimezoneOffset() / 60);
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

const csrfValue = () => document.cookie.match(/(?:^|; )acrosswords_csrf=([^;]+)/)?.[1];

async function request(method, path, body, timeoutMs = TIMEOUT_MS) {
  let response, reply;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRF-Token": csrfValue() ?? "" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    reply = JSON.parse((await response.text()) || "null");
  } catch {
    throw new ApiError(0, "offline", "The server cannot be reached. Check your connection.");
  }
  if (!response.ok) throw new ApiError(response.status, reply?.code, reply?.error ?? "The server refused.");
  return reply;
}

export function createApi() {
  return {
    hasCookie: () => Boolean(csrfValue()),
    get: (path, query) => request("GET", query ? `${path}?${new URLSearchParams(query)}` : path),
    post: (path, body = {}, timeoutMs) => request("POST", path, body, timeoutMs),
    patch: (path, body) => request("PATCH", path, body),
    delete: (path, body = {}) => request("DELETE", path, body),
  };
}

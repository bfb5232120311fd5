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

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";

const csrfValue = () => document.cookie.match(/(?:^|; )acrosswords_csrf=([^;]+)/)?.[1];

async function request(method, path, body) {
  let response, reply;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-CSRF-Token": csrfValue() ?? "" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError(0, "offline", "The server cannot be reached. Check your connection.");
  }
  if (!response.ok) throw new ApiError(response.status, reply.code, reply.error);
  return reply;
}

export function createApi() {
  return {
    hasCookie: () => Boolean(csrfValue()),
    get: (path, query) => request("GET", query ? `${path}?${new URLSearchParams(query)}` : path),
    post: (path, body = {}) => request("POST", path, body),
    delete: (path, body = {}) => request("DELETE", path, body),
  };
}

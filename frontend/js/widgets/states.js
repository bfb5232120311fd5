import { h } from "../dom.js";
import { pause } from "./retry.js";

const RECHECK_MS = 3000;
// No reply at all, or a proxy's word that the server is away.
const UNREACHABLE = [0, 502, 503, 504];

const squares = (kind) => h(`.squares.${kind}`, { "aria-hidden": "true" }, h("i"), h("i"), h("i"));

export function loading() {
  return { element: h(".page.state", { role: "status" }, squares("is-loading"), h("h1.unseen", "Loading")) };
}

export function failure(error, retry) {
  const isGone = error.status === 404 || error.status === 401;
  const title = isGone ? "Nothing here" : error.code === "offline" ? "No connection" : "That did not work";
  const message =
    error.status === 401 ? "This belongs to a player who is not logged in here." : error.message;
  const ways = h(
    ".actions",
    !isGone && h("button.button.primary", { onclick: retry }, "Try again"),
    error.status === 401 &&
      h("a.button.primary", { href: `/account?tab=login&then=${location.pathname}` }, "Log in"),
    h("a.button", { href: "/" }, "Back to the start"),
  );
  const isUnreachable = error.status === undefined ? !navigator.onLine : UNREACHABLE.includes(error.status);
  const promise = isUnreachable && h("p.aside", "This page will come back by itself.");
  const element = h(".page.state", squares("is-broken"), h("h1", title), h("p", message), promise, ways);
  if (isUnreachable) reloadOnceReachable(element);
  return { title, element };
}

/** For `catch`: a 404 in words that suit the screen. */
export const gone = (message) => (error) =>
  Promise.reject(
    error.status === 404 && error.code !== "taken_down" ? Object.assign(error, { message }) : error,
  );

/** A whole reload, because a browser never tries again to import a module that failed. */
async function reloadOnceReachable(element) {
  do {
    await pause(RECHECK_MS);
    const health = await fetch("/healthz", { signal: AbortSignal.timeout(RECHECK_MS) }).catch(() => null);
    if (health?.ok && element.isConnected) return location.reload();
  } while (element.isConnected);
}

export function empty(message, ...ways) {
  return h(".state", squares("is-empty"), h("p", message), ways.length > 0 && h(".actions", ways));
}

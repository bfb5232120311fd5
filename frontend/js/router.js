import { h } from "./dom.js";
import { failure, loading } from "./widgets/states.js";

const LOADING_AFTER_MS = 200;

const nothingHere = async () => failure({ status: 404, message: "There is no page at this address." });

/**
 * A screen is `async (app, visit) => {title, element, shown?, fullScreen?}`. Its visit has the `id`,
 * `part` and `query` of the address, what the last screen `handed` over, a `signal` for leaving, and a
 * `memory` in which to keep what Back should bring back.
 */
export function createRouter(root, screens, app) {
  let leaving = new AbortController();
  let isFirst = true;
  const memories = new Map();
  history.scrollRestoration = "manual";

  async function show(handed) {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const [, name, id, part] = location.pathname.split("/");
    const memory = memoryOfThisEntry();
    const visit = { id, part, query: new URLSearchParams(location.search), handed, signal, memory };
    const slow = setTimeout(() => signal.aborted || put(loading()), LOADING_AFTER_MS);
    const screen = await (screens[name] ?? nothingHere)(app, visit).catch((error) =>
      failure(error, () => show()),
    );
    clearTimeout(slow);
    if (signal.aborted) return;
    put(screen);
    markCurrentLink();
    scrollTo(0, memory.scroll ?? 0);
    signal.addEventListener("abort", () => Object.assign(memory, { scroll: scrollY }));
    if (!isFirst) focusHeading();
    isFirst = false;
    screen.shown?.();
  }

  function memoryOfThisEntry() {
    const key = history.state?.key ?? `${Date.now()} ${Math.random()}`;
    history.replaceState({ key }, "");
    if (!memories.has(key)) memories.set(key, {});
    return memories.get(key);
  }

  function put({ title, element, fullScreen }) {
    document.title = title ? `${title} · AcrossWords` : "AcrossWords";
    document.body.classList.toggle("full-screen", Boolean(fullScreen));
    root.replaceChildren(element);
  }

  function focusHeading() {
    const heading = root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  function markCurrentLink() {
    for (const link of document.querySelectorAll("nav a")) {
      link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
    }
  }

  /** With `replace`, Back skips the screen that is being left. `notice` heads the next one. */
  async function go(path, handed, { replace, notice } = {}) {
    const isHere = path === location.pathname + location.search;
    history[replace || isHere ? "replaceState" : "pushState"](null, "", path);
    await show(handed);
    if (!notice) return;
    root.querySelector(".page")?.prepend(h("p.notice", notice));
    app.announce(notice);
  }

  addEventListener("popstate", () => show());
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || !(link.pathname.split("/")[1] in screens))
      return;
    event.preventDefault();
    go(link.pathname + link.search);
  });

  return { show, go };
}

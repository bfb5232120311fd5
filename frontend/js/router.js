import { failure, loading } from "./widgets/states.js";

const LOADING_AFTER_MS = 200;

const nothingHere = async () => failure({ status: 404, message: "There is no page at this address." });

/**
 * A screen is `async (app, visit) => {title, element, shown?, fullScreen?}`. Its visit has the `id`
 * and `query` of the address, what the last screen `handed` over, and a `signal` for leaving.
 */
export function createRouter(root, screens, app) {
  let leaving = new AbortController();
  let isFirst = true;

  async function show(handed) {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const [, name, id] = location.pathname.split("/");
    const visit = { id, query: new URLSearchParams(location.search), handed, signal };
    const slow = setTimeout(() => signal.aborted || put(loading()), LOADING_AFTER_MS);
    const screen = await (screens[name] ?? nothingHere)(app, visit).catch((error) =>
      failure(error, () => show()),
    );
    clearTimeout(slow);
    if (signal.aborted) return;
    put(screen);
    markCurrentLink();
    scrollTo(0, 0);
    if (!isFirst) focusHeading();
    isFirst = false;
    screen.shown?.();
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

  function go(path, handed) {
    if (path !== location.pathname + location.search) history.pushState(null, "", path);
    return show(handed);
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

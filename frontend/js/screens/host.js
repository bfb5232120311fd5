import { h, setChildren } from "../dom.js";
import { boardsTab } from "../host/boards.js";
import { playersTab } from "../host/players.js";
import { reportsTab } from "../host/reports.js";
import { siteTab } from "../host/site.js";
import { icon } from "../widgets/icons.js";
import { empty, failure } from "../widgets/states.js";
import { loadStyles } from "../widgets/styles.js";

/**
 * By the end of their addresses. A tab is `async (desk) => {element, refresh}`. Its desk has `api`,
 * the visit's `signal` and `query`, and `done(message)`, which says what happened and refreshes it.
 */
const TABS = new Map([
  ["", ["Reports", reportsTab]],
  ["players", ["Players", playersTab]],
  ["boards", ["Boards", boardsTab]],
  ["site", ["Site", siteTab]],
]);

export async function screen({ api, session, announce }, { id = "", query, signal }) {
  const [me] = await Promise.all([session.me(), loadStyles("host")]);
  if (!TABS.has(id)) return failure({ status: 404, message: "There is no page at this address." });
  if (!me?.user.host) return { title: "Host", element: notForYou(me) };

  const outcome = h(".host-outcome");
  function say(message) {
    const onclick = () => setChildren(outcome);
    const close = h("button.icon-button", { "aria-label": "Close this message", onclick }, icon("wrong"));
    setChildren(outcome, h("p", { tabindex: -1 }, message), close);
    // The button that was pressed may be gone.
    outcome.firstChild.focus({ preventScroll: true });
    announce(message);
  }
  async function done(message) {
    const stale = await tab.refresh().then(
      () => "",
      (error) => ` The list could not be brought up to date. ${error.message}`,
    );
    if (!signal.aborted) say(message + stale);
  }
  const [title, open] = TABS.get(id);
  const tab = await open({ api, query, signal, done });
  const links = [...TABS].map(([end, [label]]) => h("a", { href: end ? `/host/${end}` : "/host" }, label));
  const tabs = h("nav.host-tabs", { "aria-label": "The host’s pages" }, links);
  return { title: `${title} · Host`, element: h(".page.host", h("h1", "Host"), tabs, tab.element, outcome) };
}

function notForYou(me) {
  const logIn = !me?.user.name && h("a.button.primary", { href: "/account?tab=login&then=/host" }, "Log in");
  return h(
    ".page",
    h("h1", "Host"),
    empty(
      "This page is for whoever runs this site.",
      logIn || h("a.button", { href: "/" }, "Back to the start"),
    ),
    h("p.aside", "If that is you, run ", h("code", "acrosswords users make-host NAME"), " on the server."),
  );
}

import { h, setChildren } from "../dom.js";
import { GAMES, SEATED_GAMES } from "../rooms/catalog.js";
import { confirmRequest, openDialog } from "../widgets/dialog.js";
import { figures, section } from "../widgets/figures.js";
import { field, form, guarded, problemLine } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";

const CHECK_TIMEOUT_MS = 15_000;
const REFRESH_MS = 3000;
const MOST_SEATS = 100;
const NOT_YOURS = "This bot has been removed, or is not yours. Reload the page.";

export async function screen(app, { signal }) {
  const me = await app.session.me();
  const { bots } = me ? await app.api.get("/bots") : { bots: [] };
  const add = h("button.button.primary", { onclick: () => edit(app, null, signal) }, "Register a bot");
  const panels = await Promise.all(bots.map((bot) => panel(app, bot, signal)));
  const element = h(
    ".page",
    h("h1", "Your bots"),
    h(
      "p",
      "A bot is a small web service. We post each turn to it, and it replies with a move. ",
      "Once it is registered, anyone on this server may draw it as an opponent. ",
      h("a", { href: "/guide/bots" }, "The guide"),
      " has the calls, and an example to start from.",
    ),
    !me?.user.name &&
      h(
        "p.aside",
        h("a", { href: "/account?then=/bots" }, "Sign up"),
        " to manage your bots from any device.",
      ),
    bots.length ? [h(".actions", add), panels] : empty("You have no bots yet.", add),
  );
  return { title: "Your bots", element };
}

/** The protocol's own errors are worded for programs. */
function reword(error) {
  if (error.code === "bot_not_found") throw new Error(NOT_YOURS);
  throw error;
}

function checkedField(label, attributes, complaint) {
  const element = field(label, attributes);
  element.control.complaint = () => complaint(element.control.value.trim());
  return element;
}

function edit({ api, session, router }, bot, signal) {
  const games = bot?.games ?? ["penguins"];
  const box = ([name, { title }]) =>
    h("label.chip", h("input", { type: "checkbox", name, checked: games.includes(name) }), h("span", title));
  const fields = [
    checkedField(
      "Name",
      { name: "name", value: bot?.name, maxlength: 40, autocomplete: "off" },
      (name) => !name && "Give your bot a name.",
    ),
    checkedField(
      "Webhook address",
      { name: "url", type: "url", value: bot?.webhook_url, maxlength: 2000, autocomplete: "off" },
      (url) => !/^https?:\/\/\S+$/i.test(url) && "Type its whole address, such as https://example.com/bot.",
    ),
    checkedField(
      "Seats at once",
      { name: "seats", type: "number", min: 1, max: MOST_SEATS, value: bot?.concurrent_number ?? 1 },
      (seats) =>
        !(/^\d+$/.test(seats) && seats >= 1 && seats <= MOST_SEATS) &&
        `Seats at once must be a whole number from 1 to ${MOST_SEATS}.`,
    ),
    h("fieldset.choice", h("legend", "Plays"), h(".chips", Object.entries(SEATED_GAMES).map(box))),
  ];
  async function save(values) {
    const body = {
      name: values.name,
      webhook_url: values.url.trim(),
      concurrent_number: Number(values.seats),
      games: Object.keys(SEATED_GAMES).filter((game) => values[game]),
    };
    if (!body.games.length) throw new Error("Choose at least one game.");
    const saving = bot ? api.patch(`/bots/${bot.id}`, body) : session.asPlayer(() => api.post("/bots", body));
    await saving.catch(reword);
    await router.show();
  }
  openDialog(bot ? "Change this bot" : "Register a bot", form(fields, "Save", save), signal);
}

async function panel(app, bot, signal) {
  const path = `/bots/${bot.id}`;
  const [problem, activity] = [problemLine(), h(".board")];
  const show = ({ healthy, turn_failed_at: turnFailedAt, played, won, seats, calls }) =>
    setChildren(
      activity,
      figures(
        ["Health", healthy === null ? "Untried" : healthy ? "Up" : turnFailedAt ? "Failing" : "Down"],
        ["Seats", `${seats}/${bot.concurrent_number}`],
        ["Played", played],
        ["Won", won],
      ),
      turnFailedAt &&
        h(
          "p.aside",
          "It gave no legal move in time on its last turn. Three such turns in a row cost it its seat. ",
          "It is Up again once it plays one: add it to a room to try.",
        ),
      h("h3", "Latest calls"),
      calls.length
        ? h("", calls.map(callItem))
        : h("p.aside", "None yet. Add it to a room, or check it now."),
    );
  const fetchActivity = () => app.api.get(`${path}/activity`);
  show(await fetchActivity());
  keepFresh(activity, fetchActivity, show, signal);
  const button = (kind, label, work) => h(`button.${kind}`, { onclick: guarded(problem, work) }, label);
  const question = {
    title: "Remove this bot?",
    content: h("p", "House bots take any seats that it holds."),
    yes: "Remove it",
    no: "Keep it",
  };
  async function remove() {
    // The protocol denies a bot that is gone already.
    const isDenied = (error) => error.status === 403;
    await app.api.remove(path, isDenied).catch((error) => {
      throw isDenied(error) ? new Error(NOT_YOURS) : error;
    });
    await app.router.show();
  }
  return section(
    h("bdi", bot.name),
    h("p.aside", `${bot.webhook_url} · ${bot.games.map((game) => GAMES[game].title).join(", ")}`),
    h(
      ".actions",
      button("button", "Check now", async () =>
        show(await app.api.post(`${path}/check`, {}, CHECK_TIMEOUT_MS).catch(reword)),
      ),
      button("button", "Change", () => edit(app, bot, signal)),
      button("button.danger", "Remove", () => confirmRequest(question, remove, signal)),
    ),
    problem,
    h("details.versus", h("summary", "Signing secret"), h("p.share-text", bot.secret)),
    activity,
  );
}

/** An author watches this page while the bot plays. It holds still while a call is being read. */
function keepFresh(element, fetchLatest, show, signal) {
  let shown;
  const isIdle = () => !document.hidden && !element.querySelector("[open], :focus-visible");
  const timer = setInterval(async () => {
    if (signal.aborted) return clearInterval(timer);
    const latest = isIdle() && (await fetchLatest().catch(() => null));
    if (!latest || !isIdle() || JSON.stringify(latest) === shown) return;
    shown = JSON.stringify(latest);
    show(latest);
  }, REFRESH_MS);
}

function callItem({ at, event, request, status, reply, ms, fault }) {
  const body = (heading, text) => text && [h("h4", heading), h("pre.share-text", { tabindex: "0" }, text)];
  const time = new Date(at);
  const isToday = time.toDateString() === new Date().toDateString();
  const day = isToday ? "" : `${time.toLocaleDateString("en-GB", { day: "numeric", month: "short" })} `;
  const facts = `${day}${time.toLocaleTimeString("en-GB")} · ${status ?? "no reply"} · ${ms} ms`;
  return h(
    "details.call",
    h("summary", h("strong", event), " ", h("small", facts), fault && h("span.fault", fault)),
    body("Request", request),
    body("Reply", reply || "(empty)"),
  );
}

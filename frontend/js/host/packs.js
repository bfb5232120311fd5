import { h, setChildren } from "../dom.js";
import { counted } from "../format.js";
import { field } from "../widgets/forms.js";
import { askFirst, control, facts, tag } from "./parts.js";
import { dismissal, reportList } from "./report-list.js";
import { shortDay } from "./wording.js";

export function packCard(desk, reported) {
  const { id, kind, title, owner, count, latest } = reported;
  const path = `/host/packs/${id}`;
  const ownersPage = `/host/players?${new URLSearchParams({ name: owner.name ?? "" })}`;
  const isChanged = Date.parse(reported.changed_at) > Date.parse(latest[0]?.at);
  return h(
    "li",
    h("h3", h("bdi", title), kind === "homework" && tag("Homework"), isChanged && tag("Changed since")),
    facts(counted(count, "report"), [
      "by ",
      owner.guest ? "a guest" : h("a", { href: ownersPage }, h("bdi", owner.name)),
    ]),
    reportList(reported),
    wordList(desk, path, reported.words),
    h(
      ".actions",
      control("Take down", title, () => takeDown(desk, path, reported), "danger"),
      control("Dismiss", title, dismissal(desk, path, title, "It stays up.")),
    ),
  );
}

/** Fetched when it is opened, since a pack may have 2,000 words. */
function wordList({ api }, path, words) {
  const body = h(".host-words", { tabindex: 0, role: "region", "aria-label": "Its words" });
  const line = ({ answer, also, clue, source }) =>
    h(
      "li",
      h("strong", [answer, ...also].join(" / ")),
      " ",
      h("bdi", clue),
      source && h("small", Object.values(source).filter(Boolean).join(", ")),
    );
  async function ontoggle({ target }) {
    if (!target.open) return;
    setChildren(body, h("p.aside", "Loading…"));
    const content = await api.get(path).then(
      ({ clues }) => h("ul", clues.map(line)),
      (error) => h("p.problem", error.message),
    );
    setChildren(body, content);
  }
  return h("details", { ontoggle }, h("summary", `Read its ${counted(words, "word")}`), body);
}

function takeDown(desk, path, { kind, title, with_pack: withPack }) {
  const stopped =
    kind === "pack"
      ? "Its link and all homework set from it"
      : withPack
        ? "Its link, its pack and all other homework from that pack"
        : "Its link";
  const reason = field(
    "Why?",
    { name: "reason", maxlength: 300, autocomplete: "off" },
    "Its owner reads this.",
  );
  const question = {
    title: `Take down this ${kind}?`,
    subject: title,
    warning: `${stopped} will stop working, even in games that have begun. Its owner keeps their words and results. You can put it back.`,
    fields: [reason],
    yes: "Take down",
  };
  askFirst(desk, question, async (values) => {
    await desk.api.put(`${path}/takedown`, values);
    return `Took down ${title}.`;
  });
}

export function takedownCard(desk, { id, title, reason, at }) {
  const warning =
    "Its link and its homework will work again, unless they are deleted or their owner is banned.";
  const question = { title: "Put it back?", subject: title, warning, yes: "Put back", kind: "primary" };
  const putBack = () =>
    askFirst(desk, question, async () => {
      await desk.api.delete(`/host/packs/${id}/takedown`);
      return `${title} is no longer taken down.`;
    });
  return h(
    "li",
    h("h3", h("bdi", title)),
    facts(shortDay(at), h("bdi", reason)),
    h(".actions", control("Put back", title, putBack)),
  );
}

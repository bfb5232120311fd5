import { h } from "../dom.js";
import { gameName, number } from "../format.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { verdictOf } from "./rows.js";

const SQUARES = {
  standard: { right: "🟩", wrong: "🟥", passed: "⬛" },
  safe: { right: "🟦", wrong: "🟧", passed: "⬛" },
};
// What a phone's message bubble holds without wrapping. Fifty rows make five lines.
export const SQUARES_A_LINE = 10;
const FILE_NAME = "acrosswords.png";

function shareText(game, link, colours) {
  const squares = game.rows.map((row) => SQUARES[colours][verdictOf(row)]);
  const right = game.rows.filter((row) => row.correct).length;
  const lines = [
    `AcrossWords ${gameName(game)}`,
    `${number(game.score)} points, ${right}/${game.rows.length} right`,
  ];
  while (squares.length) lines.push(squares.splice(0, SQUARES_A_LINE).join(""));
  return [...lines, link].join("\n");
}

/** Null if it cannot be had: the text is still worth sending. */
async function pictureFile(address) {
  try {
    const reply = await fetch(address);
    return reply.ok ? new File([await reply.blob()], FILE_NAME, { type: "image/png" }) : null;
  } catch {
    return null;
  }
}

const CHALLENGE = {
  title: "Challenge a friend",
  about: "The link plays this chain against your pace. It gives no answer away.",
  text: shareText,
};

/** `wording` is the dialog's `title`, a line `about` the link, and `text(game, link, colours)`. */
export async function openShare({ api, preferences }, game, signal, wording = CHALLENGE) {
  const { id, path } = await api.post(`/games/${game.id}/challenge`);
  const [link, colours] = [location.origin + path, preferences.get("colours")];
  const text = wording.text(game, link, colours);
  const address = `/c/${id}/picture.png?colours=${colours}`;
  const preview = h("pre.share-text", { tabindex: "0" }, text);
  const status = h("p.status", { role: "status" });
  const save = h("a.button", { href: address, download: FILE_NAME, onclick: keepFromRouter }, "Save picture");
  const picture = h("img.share-picture", {
    src: address,
    decoding: "sync",
    alt: "Your staircase, without its letters",
    onerror() {
      picture.hidden = save.hidden = true;
      status.textContent = "The picture could not be loaded.";
    },
  });

  // Fetched ahead, because Safari lets a page share only straight after a tap.
  let file = null;
  if (navigator.canShare) pictureFile(address).then((fetched) => (file = fetched));
  function send() {
    const withPicture = { text, files: [file] };
    navigator.share(file && navigator.canShare(withPicture) ? withPicture : { text }).catch((error) => {
      if (error.name !== "AbortError") status.textContent = "That could not be sent. Copy it instead.";
    });
  }

  const copy = (what) => () => copyText(what, preview, status);
  const ways = h(
    ".actions",
    navigator.share && h("button.button.primary", { onclick: send }, "Send…"),
    h(navigator.share ? "button.button" : "button.button.primary", { onclick: copy(text) }, "Copy result"),
    h("button.button", { onclick: copy(link) }, "Copy link"),
    save,
  );
  ways.firstChild.autofocus = true;
  openDialog(wording.title, [picture, preview, h("p.aside", wording.about), ways, status], signal);
}

// The router would take any address under /c/ for a screen.
const keepFromRouter = (event) => event.stopPropagation();

import { h } from "../dom.js";
import { copyText } from "./clipboard.js";
import { openDialog } from "./dialog.js";
import { loadStyles } from "./styles.js";

/** A page of this site as a link to copy or send, and as a QR code that can fill a projector. */
export function shareLink(path, title) {
  loadStyles("share-link").catch(() => {}); // It works unstyled.
  const url = location.origin + path;
  const [link, status] = [h("p.share-url", url), h("p.status", { role: "status" })];
  const send = () =>
    navigator.share({ title, url }).catch((error) => {
      if (error.name !== "AbortError") status.textContent = "That could not be sent. Copy it instead.";
    });
  const onerror = () => code.replaceWith(h("p.aside", "The QR code could not be loaded."));
  const code = h(
    "button.share-code",
    { type: "button", onclick: () => enlarge(path, title) },
    qrCode(path, { onerror }),
    h("small", "Show it large"),
  );
  const ways = h(
    ".actions",
    h("button.button.primary", { type: "button", onclick: () => copyText(url, link, status) }, "Copy link"),
    navigator.share && h("button.button", { type: "button", onclick: send }, "Send…"),
  );
  return h(".share-link", h(".share-ways", link, ways, status), code);
}

export function qrCode(path, attributes) {
  const src = `/qr.svg?${new URLSearchParams({ path })}`;
  return h("img", { src, alt: "QR code of the link", width: 148, height: 148, ...attributes });
}

function enlarge(path, title) {
  const showing = new AbortController();
  const end = () => showing.abort();
  addEventListener("popstate", end, { signal: showing.signal });
  const content = h(".share-large", qrCode(path), h("p", location.host + path));
  openDialog(title || "Scan to open", content, showing.signal, end);
  content.closest("dialog").classList.add("share-poster");
}

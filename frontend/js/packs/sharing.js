import { h } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { shareLink } from "../widgets/share-link.js";

/** A button that shows a page's link and QR code. */
export function shareButton(label, { path, name }, signal) {
  const onclick = () => openDialog(label, shareLink(path, name), signal);
  return h("button.button", { type: "button", onclick }, label);
}

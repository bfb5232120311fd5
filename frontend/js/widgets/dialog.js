import { h } from "../dom.js";
import { icon } from "./icons.js";

/** Open a modal dialog that goes when it is closed or the screen is left. Returns its `close`. */
export function openDialog(title, content, signal, onClosed) {
  const close = () => dialog.close();
  const onclose = () => {
    dialog.remove();
    onClosed?.();
  };
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose },
    h("h2", title),
    content,
    h("button.icon-button.dismiss", { "aria-label": "Close", onclick: close }, icon("wrong")),
  );
  signal.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/** Ask before doing something that cannot be undone. */
export function confirmFirst({ title, warning, yes, no }, act, signal) {
  const agree = () => {
    close();
    act();
  };
  const ways = h(
    ".actions",
    h("button.button", { onclick: () => close() }, no),
    h("button.button.primary", { onclick: agree }, yes),
  );
  const close = openDialog(title, [h("p", warning), ways], signal);
}

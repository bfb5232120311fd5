import { h } from "../dom.js";
import { form } from "./forms.js";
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

/** As `confirmFirst`, but it stays open until `send` has worked, and says why if it has not. */
export function confirmRequest({ title, content, yes, no }, send, signal) {
  const ways = form(content, yes, (values) => send(values).then(() => close()));
  const cancel = h("button.button", { type: "button", autofocus: true, onclick: () => close() }, no);
  ways.append(h(".actions", cancel, ways.lastChild));
  const close = openDialog(title, ways, signal);
  return close;
}

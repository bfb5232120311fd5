import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { form } from "./forms.js";
import { nameField, passwordField } from "./login-fields.js";

/** Say that a session has ended, over whatever the player was doing. `name` is null for a guest. */
export function askToLogIn(name, logIn) {
  return new Promise((resolve) => {
    const send = async (values) => {
      await logIn(values);
      close();
    };
    const goOn = () => {
      resolve(true);
      close();
    };
    const why = name
      ? "Your password was changed, you logged out elsewhere, the account was deleted or banned, or a long time has passed. Log in to carry on where you were."
      : "The guest who played here is no longer known to the server, and their games cannot be reached. If you have an account, log in.";
    const content = [
      h("p", why),
      form([nameField({ value: name }), passwordField("Password", "password")], "Log in", send),
      name && h("p.aside", "Forgotten your password? The host of this server can reset it."),
      h("button.button", { onclick: goOn }, "Go on as a new guest"),
    ];
    const close = openDialog("You were logged out", content, new AbortController().signal, resolve);
    if (name) document.querySelector("dialog:last-of-type [name=password]").focus();
  });
}

/** Say that a guest is playing where the account `name` was. */
export function tellOfGuest(name, wasRemoved) {
  const [title, why, label, tab] = wasRemoved
    ? [
        "Your name was removed",
        " was removed by the host. Your games are still here, as a guest’s.",
        "Sign up",
        "new",
      ]
    : [
        "You were logged out",
        " was logged out in another tab, and a guest is playing here now.",
        "Log in",
        "login",
      ];
  const onclick = () => close();
  const href = `/account?tab=${tab}&then=${location.pathname}`;
  const ways = h(
    ".actions",
    h("a.button.primary", { href, onclick }, label),
    h("button.button", { onclick }, "Go on as a guest"),
  );
  const close = openDialog(
    title,
    [h("p", h("strong", h("bdi", name)), why), ways],
    new AbortController().signal,
  );
}

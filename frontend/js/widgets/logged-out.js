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
    const why = name
      ? "Your password was changed, you logged out elsewhere, or a long time has passed. Log in to carry on where you were."
      : "The guest who played here is no longer known to the server, and their games cannot be reached. If you have an account, log in.";
    const content = [
      h("p", why),
      form([nameField({ value: name }), passwordField("Password", "password")], "Log in", send),
      h("button.button", { onclick: () => close() }, "Go on as a new guest"),
    ];
    const close = openDialog("You were logged out", content, new AbortController().signal, resolve);
    if (name) document.querySelector("dialog:last-of-type [name=password]").focus();
  });
}

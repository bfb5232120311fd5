import { h, setChildren } from "../../dom.js";
import { openDialog } from "../../widgets/dialog.js";
import { form } from "../../widgets/forms.js";
import { keepGuestTick, nameField, passwordField } from "../../widgets/login-fields.js";

/** Whether there is an account to save in, after asking a guest to sign up or log in on the spot. */
export async function ensureAccount({ session }, signal) {
  const me = await session.me();
  if (me?.user.name) return true;
  if (signal.aborted) return false;
  return new Promise((resolve) => {
    const content = h(".account");
    const close = openDialog("Save it in an account", content, signal, () => resolve(false));

    function show(isLogIn, name) {
      async function send({ keep, ...values }) {
        // Another tab may have logged in meanwhile.
        const now = await session.me();
        const body = { ...values, keep_guest: Boolean(now && keep) };
        if (!now?.user.name) await session.enter(isLogIn ? "/sessions" : "/users", body);
        resolve(true);
        close();
      }
      const fields = [
        nameField({ value: name, help: !isLogIn && "Shown with your packs and on the leaderboards." }),
        passwordField("Password", "password", !isLogIn),
        me && keepGuestTick(),
      ];
      const onclick = () => show(!isLogIn, content.querySelector("input").value);
      setChildren(
        content,
        !isLogIn && h("p", "A name and a password are all it takes. Your players need neither."),
        form(fields, isLogIn ? "Log in and save" : "Sign up and save", send),
        h(
          "p.aside",
          isLogIn ? "New here? " : "Have an account? ",
          h("button.text-button", { onclick }, isLogIn ? "Sign up" : "Log in"),
        ),
      );
      content.querySelector("input").focus();
    }
    show(false, me?.user.nickname);
  });
}

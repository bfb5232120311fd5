import { h } from "../dom.js";
import { field, form, passwordField } from "../widgets/forms.js";

export async function accountScreen({ api, session, router }, { query }) {
  const me = await session.me();
  const isLogIn = query.get("tab") === "login";
  // Only our own screens, so that a link cannot send someone elsewhere after they log in.
  const then = query.get("then")?.match(/^\/(boards|bots|game\/\w+)$/)?.[0];
  const other = new URLSearchParams({ ...(then && { then }), ...(!isLogIn && { tab: "login" }) });
  const title = isLogIn ? "Log in" : "Sign up";

  async function send(values) {
    if (!values.name.trim() || !values.password) throw new Error("Fill in a name and a password.");
    const { user } = await api.post(isLogIn ? "/sessions" : "/users", values);
    const isSomeoneElse = user.id !== me?.user.id && then?.startsWith("/game/");
    await router.go(then && !isSomeoneElse ? then : "/profile");
  }

  const nameInput = {
    name: "name",
    autocomplete: "username",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 80,
  };
  const fields = [
    field("Name", nameInput, !isLogIn && "Shown on the leaderboards."),
    passwordField("Password", "password", !isLogIn),
  ];
  const about = isLogIn
    ? me?.user.guest && "Games played here as a guest do not move to an existing account."
    : "A name and a password are all it takes. The games that you have played as a guest stay yours.";
  const element = h(
    ".page.narrow",
    h("h1", title),
    about && h("p", about),
    form(fields, title, send),
    h(
      "p.aside",
      isLogIn ? "New here? " : "Have an account? ",
      h("a", { href: `/account?${other}` }, isLogIn ? "Sign up" : "Log in"),
    ),
    isLogIn && h("p.aside", "Forgotten your password? The host of this server can reset it."),
  );
  return { title, element };
}

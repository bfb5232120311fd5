import { h } from "../dom.js";
import { form, guarded, problemLine } from "../widgets/forms.js";
import { keepGuestTick, nameField, passwordField } from "../widgets/login-fields.js";

const KEPT = "All that you did here as a guest is now in your account.";

export async function accountScreen(app, { query }) {
  const { session, router } = app;
  const me = await session.me();
  // Only our own screens, so that a link cannot send someone elsewhere after they log in.
  const then = query.get("then")?.match(/^(\/[\w-]+)+(\?[\w=&-]*)?$/)?.[0];
  if (me?.user.name) return loggedIn(app, me.user, then);
  const isLogIn = query.get("tab") === "login";
  const other = new URLSearchParams({ ...(then && { then }), ...(!isLogIn && { tab: "login" }) });
  const title = isLogIn ? "Log in" : "Sign up";

  async function send({ name, password, keep }) {
    // Another tab may have logged in since this form was shown.
    const now = await session.me();
    if (now?.user.name) return router.show();
    const keepsGuest = Boolean(now) && (Boolean(keep) || !me);
    const reply = await session.enter(isLogIn ? "/sessions" : "/users", {
      name,
      password,
      keep_guest: keepsGuest,
    });
    const isOutOfReach = now && !reply.kept_guest && then?.startsWith("/game/");
    const notice = [`You are logged in as ${reply.user.name}.`, reply.kept_guest && KEPT]
      .filter(Boolean)
      .join(" ");
    await router.go(then && !isOutOfReach ? then : "/profile", undefined, { replace: true, notice });
  }

  const fields = [
    nameField({ value: !isLogIn && me?.user.nickname, help: !isLogIn && "Shown on the leaderboards." }),
    passwordField("Password", "password", !isLogIn),
    me && keepGuestTick(),
  ];
  const element = h(
    ".page.narrow",
    h("h1", title),
    !isLogIn && h("p", "A name and a password are all it takes."),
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

function loggedIn({ session, router }, user, then) {
  const problem = problemLine();
  const logOut = guarded(problem, () => session.logOut().then(() => router.show()));
  const element = h(
    ".page.narrow",
    h("h1", "You are logged in"),
    h(
      "p",
      "As ",
      h("strong", h("bdi", user.name)),
      ". You can change your name in ",
      h("a", { href: "/settings" }, "Settings"),
      ".",
    ),
    h(
      ".actions",
      h("a.button.primary", { href: then ?? "/profile" }, then ? "Carry on" : "Your games"),
      h("button.button", { onclick: logOut }, "Log out"),
    ),
    problem,
  );
  return { title: "You are logged in", element };
}

import { h } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { choice, form, guarded, passwordField, problemLine } from "../widgets/forms.js";

const PREFERENCES = [
  ["Theme", "theme", { auto: "Automatic", light: "Light", dark: "Dark" }],
  ["Colours", "colours", { standard: "Green and red", safe: "Colour-blind" }],
  ["Sound", "sound", { off: "Off", on: "On" }],
  ["On-screen keyboard", "keyboard", { auto: "Automatic", always: "Always", never: "Never" }],
];

export async function settingsScreen(app, { signal }) {
  const me = await app.session.me();
  const choices = PREFERENCES.map(([legend, name, options]) =>
    choice(legend, name, Object.entries(options), app.preferences.get(name), (value) => {
      app.preferences.set(name, value);
      if (name === "sound") app.sound("right");
    }),
  );
  const element = h(
    ".page",
    h("h1", "Settings"),
    h(".form", choices),
    section("Account", me?.user.name ? accountActions(app, me.user, signal) : signUpActions()),
    me && section("Your data", dataActions(app, me.user, signal)),
  );
  return { title: "Settings", element };
}

function signUpActions() {
  return h(
    ".actions",
    h("a.button.primary", { href: "/account" }, "Sign up"),
    h("a.button", { href: "/account?tab=login" }, "Log in"),
  );
}

function accountActions({ api, router }, user, signal) {
  const [problem, status] = [problemLine(), h("p.status", { role: "status" })];
  const logOut = guarded(problem, () => api.delete("/sessions").then(() => router.go("/")));

  function changePassword() {
    const fields = [
      passwordField("Current password", "password"),
      passwordField("New password", "new_password", true),
    ];
    const send = async (values) => {
      await api.post("/me/password", values);
      close();
      status.textContent = "Your password is changed, and your other devices are logged out.";
    };
    const close = openDialog("Change password", form(fields, "Save password", send), signal);
  }

  return [
    h("p", "Logged in as ", h("strong", h("bdi", user.name)), "."),
    h(
      ".actions",
      h("button.button", { onclick: changePassword }, "Change password"),
      h("button.button", { onclick: logOut }, "Log out"),
    ),
    problem,
    status,
  ];
}

function dataActions({ api, router }, user, signal) {
  const label = user.guest ? "Delete my games" : "Delete my account";
  const download = (kind) =>
    h("a.button", { href: `/api/v1/me/export.${kind.toLowerCase()}`, download: true }, `Export ${kind}`);

  function askToDelete() {
    const fields = [
      h("p", "Your games, scores and challenge links go for good."),
      !user.guest && passwordField("Password", "password"),
    ];
    const send = (values) => api.delete("/me", values).then(() => router.go("/"));
    openDialog(`${label}?`, form(fields, "Delete for good", send, "danger"), signal);
  }

  return h(
    ".actions",
    download("JSON"),
    download("CSV"),
    h("button.button.danger", { onclick: askToDelete }, label),
  );
}

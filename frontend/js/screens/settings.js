import { h, setChildren } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { choice, form, guarded, problemLine } from "../widgets/forms.js";
import { nameField, passwordField } from "../widgets/login-fields.js";

const PACKS_GO_TOO =
  "So do your packs, their drafts on this device, and the homework that you set, with your pupils’ results.";
const PREFERENCES = [
  ["Theme", "theme", { auto: "Automatic", light: "Light", dark: "Dark" }],
  ["Colours", "colours", { standard: "Green and red", safe: "Colour-blind" }],
  ["Sound", "sound", { off: "Off", on: "On" }],
  ["On-screen keyboard", "keyboard", { auto: "Automatic", always: "Always", never: "Never" }],
];

export async function settingsScreen(app, { signal }) {
  const choices = PREFERENCES.map(([legend, name, options]) =>
    choice(legend, name, Object.entries(options), app.preferences.get(name), (value) => {
      app.preferences.set(name, value);
      if (name === "sound") app.sound("right");
    }),
  );
  const account = h(".account", section("Account", h("p.aside", "Loading…")));
  const element = h(".page", h("h1", "Settings"), h(".form", choices), account);

  // These choices are the device's own, so they do not wait for the server.
  async function showAccount() {
    try {
      const me = await app.session.me();
      setChildren(
        account,
        me?.user.host && section("This site", h("a.button", { href: "/host" }, "Open the host’s page")),
        section("Account", me?.user.name ? accountActions(app, me.user, signal) : signUpActions()),
        me && section("Your data", dataActions(app, me.user, signal)),
      );
    } catch (error) {
      const retry = h("button.button", { onclick: showAccount }, "Try again");
      setChildren(account, section("Account", h("p.problem", error.message), retry));
    }
  }
  function showChoicesOfOtherTabs() {
    for (const input of element.querySelectorAll(".choice input"))
      input.checked = input.value === app.preferences.get(input.name);
  }
  addEventListener("storage", showChoicesOfOtherTabs, { signal });
  // Or these buttons would rename or delete whoever came next in another tab.
  addEventListener("storage", () => app.session.isOutdated() && app.router.show(), { signal });
  return { title: "Settings", element, shown: showAccount };
}

function signUpActions() {
  return h(
    ".actions",
    h("a.button.primary", { href: "/account" }, "Sign up"),
    h("a.button", { href: "/account?tab=login" }, "Log in"),
  );
}

function accountActions({ session, router }, user, signal) {
  const [problem, status] = [problemLine(), h("p.status", { role: "status" })];
  const name = h("bdi", user.name);
  const logOut = guarded(problem, () =>
    session.logOut().then(() => router.go("/", undefined, { notice: "You are logged out." })),
  );

  function ask(title, fields, label, change) {
    const send = async (values) => {
      status.textContent = await change(values);
      close();
    };
    const close = openDialog(title, form(fields, label, send), signal);
  }
  const changeName = () => {
    const help = "It changes on boards, links and rooms, and is what you log in with.";
    ask(
      "Change name",
      nameField({ label: "New name", value: name.textContent, help }),
      "Save name",
      async (values) => {
        name.textContent = await session.rename(values.name);
        return "Your name is changed.";
      },
    );
  };
  const changePassword = () => {
    const fields = [
      passwordField("Current password", "password"),
      passwordField("New password", "new_password", true),
    ];
    ask("Change password", fields, "Save password", async (values) => {
      await session.changePassword(values);
      return "Your password is changed, and your other devices are logged out.";
    });
  };

  return [
    h("p", "Logged in as ", h("strong", name), "."),
    h(
      ".actions",
      h("button.button", { onclick: changeName }, "Change name"),
      h("button.button", { onclick: changePassword }, "Change password"),
      h("button.button", { onclick: logOut }, "Log out"),
    ),
    problem,
    status,
  ];
}

function dataActions({ api, session, router }, user, signal) {
  const label = user.guest ? "Delete my games" : "Delete my account";
  const problem = problemLine();

  // Fetched by the page, since a link's download would fail without a word.
  const download = (kind) => {
    const onclick = guarded(problem, async () => {
      const href = URL.createObjectURL(await api.file(`/me/export.${kind}`));
      h("a", { href, download: `acrosswords.${kind}` }).click();
    });
    return h("button.button", { onclick }, `Export ${kind.toUpperCase()}`);
  };

  function askToDelete() {
    const fields = [
      h(
        "p",
        "Your games, scores, links, bots and reports go for good, and your name leaves every room and league.",
      ),
      h("p", user.guest ? "So does a pack that you have begun on this device." : PACKS_GO_TOO),
      !user.guest && passwordField("Password", "password"),
    ];
    const notice = user.guest ? "Your games are deleted." : "Your account is deleted.";
    const send = async (values) => {
      const { dropDraftsOf } = await import("../packs/editor/open-drafts.js");
      await session.deleteAll(values);
      dropDraftsOf(user.name);
      await router.go("/", undefined, { notice });
    };
    openDialog(`${label}?`, form(fields, "Delete for good", send, "danger"), signal);
  }

  const remove = h("button.button.danger", { onclick: askToDelete }, label);
  return [h(".actions", download("json"), download("csv"), remove), problem];
}

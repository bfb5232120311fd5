import { h } from "../dom.js";
import { counted } from "../format.js";
import { form } from "../widgets/forms.js";
import { enterLeague, nicknameField, usualNickname } from "./fields.js";

/** For someone who has the link but is not a member. */
export function doorScreen(app, me, { name, members, full, removed }, path) {
  const join = async (values) => app.router.show(await enterLeague(app, path, values));
  const refusal = removed ? "The founder has removed you from this league." : full && "This league is full.";
  const logIn = h("a", { href: `/account?tab=login&then=${location.pathname}` }, "Log in");
  const element = h(
    ".page.narrow",
    h("p.kicker", `League · ${counted(members, "member")}`),
    h("h1", h("bdi", name)),
    h("p", "Play the Summit, a three-minute daily word puzzle, and compare medals. Every week has a winner."),
    refusal
      ? [h("p.notice", refusal), h(".actions", h("a.button", { href: "/leagues" }, "Make your own league"))]
      : form(nicknameField(usualNickname(app, me)), "Join the league", join),
    !me?.user.name && h("p.aside", "You need no account. Have one already? ", logIn, " first."),
  );
  return { title: name, element };
}

import { timeZone } from "../api.js";
import { h, setChildren } from "../dom.js";
import { confirmFirst, openDialog } from "../widgets/dialog.js";
import { section } from "../widgets/figures.js";
import { form, problemLine } from "../widgets/forms.js";
import { icon } from "../widgets/icons.js";
import { leagueNameField, nicknameField } from "./fields.js";

/** What any member can change, and what only the founder can. */
export function managing({ api, router }, { accept, refresh, signal }) {
  const [role, status, problem] = [h("p.aside"), h("p.status", { role: "status" }), problemLine()];
  const [members, summary] = [h("ul.league-members"), h("summary", "Remove a member")];
  const removing = h("details.league-details", summary, members);
  let league = null;
  const path = (rest = "") => `/leagues/${league.id}${rest}`;

  function edit(title, field, rest) {
    status.textContent = problem.textContent = "";
    const save = async (values) => {
      accept(await api.patch(path(rest), { ...values, tz: timeZone() }));
      close();
      status.textContent = "Saved.";
    };
    const close = openDialog(title, form(field, "Save", save), signal);
  }

  function ask(question, work) {
    status.textContent = problem.textContent = "";
    const showFailure = (error) => {
      problem.textContent = error.message;
      problem.scrollIntoView({ block: "nearest" });
    };
    confirmFirst({ no: "Cancel", ...question }, () => work().catch(showFailure), signal);
  }

  function changeLink() {
    const warning = "No one can join by the old link any more. Members stay, and their bookmarks still work.";
    ask({ title: "Change the link?", warning, yes: "Change it" }, async () => {
      accept(await api.post(path("/link"), { tz: timeZone() }));
      status.textContent = "The link has changed. The new one is above.";
    });
  }

  function remove({ id, name }) {
    const warning =
      "This link will no longer let them in. They could still use it as a new guest, unless you change it.";
    ask({ title: `Remove ${name}?`, warning, yes: "Remove them" }, async () => {
      await api.remove(path(`/members/${id}`)).finally(refresh);
      status.textContent = `${name} was removed.`;
      (removing.hidden ? changing : summary).focus();
    });
  }

  function leave() {
    const { name, you, successor } = league;
    const warning = !successor
      ? "You are its only member, so the league and its past winners will be deleted."
      : `${you.founder ? `${successor} will take over as founder. ` : ""}You will need its link to come back.`;
    ask({ title: "Leave this league?", warning, yes: "Leave" }, async () => {
      await api.remove(path("/me"));
      await router.go("/leagues", null, { replace: true, notice: `You have left ${name}.` });
    });
  }

  const button = (label, onclick) => h("button.button", { onclick }, label);
  const renaming = button("Rename league", () => edit("Rename the league", leagueNameField(league.name)));
  const changing = button("Change link", changeLink);
  const ways = h(
    ".actions",
    button("Change nickname", () => edit("Change your nickname", nicknameField(league.you.name), "/me")),
    renaming,
    changing,
    h("button.button.danger", { onclick: leave }, "Leave league"),
  );
  const memberItem = (member) =>
    h(
      "li",
      h(".words", h("bdi", member.name)),
      h(
        "button.icon-button",
        { "aria-label": `Remove ${member.name}`, onclick: () => remove(member) },
        icon("wrong"),
      ),
    );

  return {
    element: section("Manage", role, ways, status, problem, removing),
    update(latest) {
      league = latest;
      const { you, table } = league;
      const founder = h("bdi", table.find((line) => line.founder).name);
      setChildren(role, you.founder ? "You are the founder." : [founder, " is the founder."]);
      renaming.hidden = changing.hidden = !you.founder;
      const others = you.founder ? table.filter(({ id }) => id !== you.id) : [];
      removing.hidden = !others.length;
      setChildren(members, others.sort((a, b) => a.name.localeCompare(b.name)).map(memberItem));
    },
  };
}

// What the host can do to a player, from a search or from a report of their name.
import { h } from "../dom.js";
import { copyText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { field } from "../widgets/forms.js";
import { askFirst, control, facts, tag } from "./parts.js";
import { shortDay } from "./wording.js";

const PASSWORD_TIMEOUT_MS = 60_000;
const HELD = "No one can take the old name for 30 days.";

const pathOf = ({ id }, part) => `/host/players/${id}/${part}`;

export function playerHeading({ name, guest, host, ban, since }, more) {
  return [
    h("h3", h("bdi", name), host && tag("Host"), guest && tag("Guest"), ban && tag("Banned", "alarm")),
    facts(
      more,
      `joined ${shortDay(since)}`,
      ban && `banned ${shortDay(ban.at)}`,
      ban?.reason && h("bdi", ban.reason),
    ),
  ];
}

export function nameControls(desk, player) {
  const button = (label, act, kind) => control(label, player.name, () => act(desk, player), kind);
  if (player.host) return [];
  if (player.guest) return [button("Remove nickname", removeNickname, "danger")];
  if (player.ban) return [button("Lift ban", unban)];
  return [button("Rename", rename), button("Ban", ban, "danger")];
}

export function passwordControl(desk, player) {
  const isOffered = !player.host && !player.ban;
  return isOffered && control("Reset password", player.name, () => resetPassword(desk, player));
}

function rename(desk, player) {
  const question = {
    title: "Rename this player?",
    subject: player.name,
    warning: `They stay logged in, and log in with the new name from now on, so tell them what it is. ${HELD}`,
    fields: [field("New name", { name: "name", maxlength: 40, autocomplete: "off", dir: "auto" })],
    yes: "Rename",
  };
  askFirst(desk, question, async (values) => {
    const { name } = await desk.api.put(pathOf(player, "name"), values);
    return `${player.name} is now ${name}.`;
  });
}

function removeNickname(desk, player) {
  const warning = `It leaves their links, leagues and rooms. ${HELD}`;
  askFirst(
    desk,
    { title: "Remove this nickname?", subject: player.name, warning, yes: "Remove" },
    async () => {
      await desk.api.delete(pathOf(player, "name"));
      return `Removed the nickname ${player.name}.`;
    },
  );
}

function ban(desk, player) {
  const reason = { name: "reason", maxlength: 300, autocomplete: "off" };
  const question = {
    title: "Ban this player?",
    subject: player.name,
    warning:
      "They are logged out, leave their rooms and cannot log in. Their name, scores, league places, packs, homework and bots are hidden. Nothing is deleted, and you can lift the ban.",
    fields: [field("Why? (optional)", reason, "They read this when they try to log in.")],
    yes: "Ban",
  };
  askFirst(desk, question, async (values) => {
    await desk.api.put(pathOf(player, "ban"), values);
    return `Banned ${player.name}.`;
  });
}

function unban(desk, player) {
  const warning = "They can log in again, and all that the ban hid comes back.";
  const question = {
    title: "Lift this ban?",
    subject: player.name,
    warning,
    yes: "Lift ban",
    kind: "primary",
  };
  askFirst(desk, question, async () => {
    await desk.api.delete(pathOf(player, "ban"));
    return `${player.name} is no longer banned.`;
  });
}

function resetPassword(desk, player) {
  const question = {
    title: "Reset this password?",
    subject: player.name,
    warning: "They are logged out everywhere. You will be shown a new password to give them.",
    yes: "Reset password",
  };
  askFirst(desk, question, async () => {
    const { password } = await desk.api.post(pathOf(player, "password"), {}, PASSWORD_TIMEOUT_MS);
    showPassword(player.name, password);
    return `Reset the password of ${player.name}.`;
  });
}

/** It outlasts the screen, since it is the only copy. */
function showPassword(name, password) {
  const [shown, status] = [h("p.host-password", password), h("p.status", { role: "status" })];
  const copy = h("button.button.primary", { onclick: () => copyText(password, shown, status) }, "Copy");
  const content = [
    h(
      "p",
      "Give this to ",
      h("strong", h("bdi", name)),
      ", who can change it in Settings. It is shown only once.",
    ),
    shown,
    h(".actions", copy, h("button.button", { onclick: () => close() }, "Done")),
    status,
  ];
  const close = openDialog("The new password", content, new AbortController().signal);
}

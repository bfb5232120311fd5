// Leaving a room, and removing someone from it.
import { h } from "../dom.js";
import { confirmRequest } from "../widgets/dialog.js";
import { choice } from "../widgets/forms.js";
import { leavingWarning } from "./wording.js";

const RETURNS = [
  ["false", "Yes"],
  ["true", "No, keep them out"],
];

export async function leave({ app, path, room }) {
  const { id, you } = room();
  await app.api.remove(
    `${path}/seats/${you}`,
    ({ status, code }) => status === 404 || code === "not_in_room",
  );
  await app.router.go("/rooms", null, { notice: `You have left room ${id}.` });
}

export function askToLeave(table, signal) {
  const question = {
    title: "Leave this game?",
    content: h("p", leavingWarning(table.room())),
    yes: "Leave game",
    no: "Keep playing",
  };
  confirmRequest(question, () => leave(table), signal);
}

export const remove = ({ app, path }, seat, bar = false) =>
  app.api.remove(`${path}/seats/${seat.id}?bar=${bar}`);

/** Returns the dialog's `close`. */
export function askToRemove(table, seat, signal) {
  const { status, you, owner } = table.room();
  const isPerson = seat.kind === "account" || seat.kind === "guest";
  const mayBar = isPerson && you === owner;
  const effects = [
    status === "playing" && "The game goes on without them.",
    isPerson && "Their screen will say that they were removed.",
    isPerson && !mayBar && (status === "playing" ? "They may join the next game." : "They may join again."),
  ];
  const question = {
    title: `Remove ${seat.name}?`,
    content: [
      h("p", effects.filter(Boolean).join(" ")),
      mayBar && choice("May they join again?", "bar", RETURNS, "false"),
    ],
    yes: "Remove them",
    no: "Cancel",
  };
  return confirmRequest(question, ({ bar }) => remove(table, seat, bar), signal);
}

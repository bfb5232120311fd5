// What a room's screens say of who is here and what has happened. A sentence is a list of parts, in
// which `named` dresses each name.
import { counted, ordinal } from "../format.js";

const AGES = [
  [3_600_000, "hour"],
  [60_000, "minute"],
];
const MOST_NAMES = 5;
const REMOVALS = {
  removed: "You were removed from this room.",
  away: "You were away, so the others went on without you.",
  barred: "The owner removed you from this room. You can join again only if they let you back in.",
};

export function ago(ms) {
  const [length, unit] = AGES.find(([least]) => ms >= least) ?? [];
  return unit ? `${counted(Math.floor(ms / length), unit)} ago` : "just now";
}

/** "Ann, Bob and 3 others", of `total` people. */
export function listed(names, named, total = names.length) {
  const shown = names.slice(0, MOST_NAMES).map(named);
  const items = total > shown.length ? [...shown, counted(total - shown.length, "other")] : shown;
  return items.flatMap((item, n) => (n === 0 ? [item] : [n === items.length - 1 ? " and " : ", ", item]));
}

export const whoWon = (names, named) => [...listed(names, named), names.length > 1 ? " tied." : " won."];

export function droppedBots({ last_game: last }, named) {
  const names = last?.dropped_bots ?? [];
  if (names.length === 0) return [];
  const verb = names.length > 1 ? "have" : "has";
  return [...listed(names, named), ` ${verb} left: a community bot stays for one game only.`];
}

export const calledOff = (room) =>
  `The game did not start, because a player left${room.pack_name ? " or its pack is gone" : ""}.`;

export function removalText(room) {
  const mayJoinNow = room.removal !== "barred" && !whyClosed(room);
  return room.removal ? `${REMOVALS[room.removal]}${mayJoinNow ? " You may join again." : ""}` : "";
}

/** Why a visitor cannot take a seat now, if they cannot. */
export function whyClosed({ status, seats, most_seats: most, removal }) {
  if (removal === "barred") return "";
  if (status === "over") return "This game is over. Stay here to join if they play again.";
  if (status === "playing") return "This game has started. Stay here to join the next.";
  return seats.length >= most ? "This room is full." : "";
}

/** Who may `act`, for all but the owner, who knows. */
export function whoManages({ you, owner, can_manage: canManage }, act) {
  if (you === owner) return "";
  return canManage ? `The owner is away, so anyone can ${act}.` : `Waiting for the owner to ${act}.`;
}

export const mayRemove = (room, seat) =>
  !seat.left && seat.id !== room.you && (room.you === room.owner || (room.can_manage && seat.away));

export function leavingWarning({ seats, you, state }) {
  const isPerson = ({ kind }) => kind === "account" || kind === "guest";
  if (!seats.some((seat) => seat.id !== you && !seat.left && isPerson(seat)))
    return "You are the only person here, so the game ends and the room closes.";
  return state.status === "over" || state.done || state.is_stuck
    ? "You have finished, so your score keeps its place."
    : "It goes on without you, and you will be ranked last.";
}

/** Of a line in the list of one's rooms. */
export function progress({ status, your_turn: isYours, to_move: toMove, rank }, named) {
  if (status === "lobby") return ["Waiting to start"];
  if (status === "over") return [rank ? `You came ${ordinal(rank)}` : "Finished"];
  if (isYours) return [toMove ? "Your turn" : "Your clock is running"];
  return toMove ? [named(toMove), "’s turn"] : ["In play"];
}

/** It was passed, or ran out of time, or its player has gone. */
export function turnWithNoWord({ id, name, left }, you) {
  if (left) return `${name} is out of the game.`;
  return `${id === you ? "Your" : `${name}’s`} turn ended with no word.`;
}

/** Of Penguins' moves that the clock made: one's own until one moves again, else the latest. */
export function timeOuts({ missed_turns: missed, timed_out: seat }, nameOf) {
  if (missed > 1) return `Your time ran out ${missed} times, so random moves were made for you.`;
  if (missed === 1) return "Your time ran out, so a random move was made for you.";
  return seat ? `${nameOf(seat)} ran out of time and got a random move.` : "";
}

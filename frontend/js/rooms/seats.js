import { h, setChildren } from "../dom.js";
import { minutes } from "../format.js";
import { icon } from "../widgets/icons.js";
import { mayRemove } from "./wording.js";

// A shape for each colour, for players who cannot tell the colours apart.
export const SHAPES = {
  red: "●",
  blue: "■",
  green: "▲",
  yellow: "◆",
  purple: "★",
  teal: "▼",
  orange: "✚",
  pink: "♥",
};

export const swatch = (seat) =>
  h("span.swatch", { "data-colour": seat.colour, "aria-hidden": "true" }, SHAPES[seat.colour]);

export const named = (name) => h("bdi", name);

export const seatName = (seat, room) => h("bdi", seat.id === room.you ? "You" : seat.name);

/** The top of a game in play: a way out, a line of status, a clock, and each seat with a figure. */
export function createHeader(table, title) {
  const [status, clock, strip] = [
    h("p.turn"),
    h("span.clock", { role: "timer" }),
    h("ul.strip", { tabindex: "0", "aria-label": "Players" }),
  ];
  const leave = h("button.button.quit", { onclick: table.askToLeave }, "Leave");
  const holdUp = h(".hold-up", { role: "status" });
  let [warned, heldUpBy] = [false, ""];

  /** Say so when the game waits for someone who has gone, and offer the way past them. */
  function showHoldUp(room, seat) {
    const [isAway, isAllowed] = [seat?.away && seat.id !== room.you, seat && mayRemove(room, seat)];
    const now = isAway ? `${seat.id} ${isAllowed}` : "";
    if (now === heldUpBy) return;
    heldUpBy = now;
    const way = isAllowed
      ? h("button.button", { onclick: () => table.askToRemove(seat) }, "Go on without them")
      : "The owner can remove them.";
    setChildren(holdUp, isAway && [h("span", named(seat.name), " is away. "), way]);
  }

  return {
    element: h(".table-top", h("h1.unseen", title), h(".bar", leave, status, clock), strip, holdUp),

    /** `figures` is a list of [seat id, text]. */
    show(room, text, figures, toMove) {
      if (status.textContent !== text) table.app.announce(text);
      if (status.textContent !== text && toMove === room.you) table.app.sound("low");
      status.textContent = text;
      status.classList.toggle("is-yours", toMove === room.you);
      const item = ([id, figure]) => {
        const seat = table.seat(id);
        // With no clock, this is the only way past someone who has walked off.
        const hasCross = room.state.remaining_ms === null && mayRemove(room, seat);
        return h(
          id === toMove ? "li.is-moving" : seat.left ? "li.has-left" : "li",
          swatch(seat),
          seatName(seat, room),
          h("strong", figure),
          seat.away && h("small.away", "away"),
          hasCross &&
            h(
              "button.icon-button",
              { "aria-label": `Remove ${seat.name}`, onclick: () => table.askToRemove(seat) },
              icon("wrong"),
            ),
        );
      };
      setChildren(strip, figures.map(item));
      showHoldUp(room, table.seat(toMove));
    },

    tick(room, sinceMs) {
      const { remaining_ms: ms, to_move: toMove = room.you } = room.state;
      const seconds = Math.ceil(Math.max(ms - sinceMs, 0) / 1000);
      const isLow = ms !== null && seconds <= 10;
      clock.textContent = ms === null ? "" : minutes(seconds);
      clock.classList.toggle("is-low", isLow);
      if (isLow && !warned && toMove === room.you) table.app.announce(`${seconds} seconds left.`);
      warned = isLow;
    },
  };
}

/**
 * The solo modes. `screen` is where a game of it is begun, and `card` shows that on the home page.
 * `again` is what its recap offers next: a link, or the options of a new game. A game with a `total`
 * of words, as homework is, has an end screen of its own.
 */
export const MODES = {
  summit: {
    name: "Summit",
    screen: "/summit",
    hasBoards: true,
    isDated: true,
    again: () => ({ label: "Past Summits", href: "/summit" }),
  },
  classic: {
    name: "Classic",
    screen: "/",
    hasBoards: true,
    again: ({ pack, difficulty }) => ({ label: "Play again", options: { pack, difficulty } }),
  },
  daily: {
    name: "Daily sprint",
    screen: "/daily",
    card: "One chain for all, against the clock",
    hasBoards: true,
    isDated: true,
    again: () => ({ label: "Play a new chain", options: {} }),
  },
  practice: {
    name: "Practice",
    screen: "/practice",
    card: "Hints, or a level of your choice",
    again: () => ({ label: "Practise again", href: "/practice" }),
  },
  assignment: { name: "Homework" },
  challenge: { name: "Challenge", again: () => ({ label: "Play a new chain", options: {} }) },
};

/** As [mode, name] pairs. */
export const BOARD_MODES = Object.entries(MODES)
  .filter(([, mode]) => mode.hasBoards)
  .map(([key, { name }]) => [key, name]);

const TURN_CLOCK = [
  "Time for a turn",
  "turn_seconds",
  [
    [30, "30 s"],
    [60, "1 min"],
    [180, "3 min"],
    [null, "No clock"],
  ],
  60,
];

/** Each game's view is the module of its name in this folder. An option is [legend, name, choices, default]. */
export const GAMES = {
  race: {
    title: "Chain race",
    blurb: "One chain, a clock each. 2 to 40 players",
    rules: "Everyone gets the same chain and a clock of their own. The highest score wins.",
    takesPack: true,
    options: [],
  },
  wordsearch: {
    title: "Word search",
    blurb: "Take turns to find ten hidden words",
    rules:
      "On your turn, drag across a word or type it. Any real word in a straight line scores its length, once. The game ends when the ten hidden words are found, or everyone passes.",
    options: [TURN_CLOCK],
  },
  boggle: {
    title: "Boggle",
    blurb: "A minute on one board, alone or together",
    rules:
      "Swipe or type words of three letters or more through neighbouring tiles, using no tile twice. You have 60 seconds.",
    options: [
      [
        "Board",
        "size",
        [
          [4, "4 × 4"],
          [5, "5 × 5"],
        ],
        4,
      ],
      [
        "Scoring",
        "scoring",
        [
          ["classic", "Classic: by length"],
          ["blitz", "Blitz: letter values and bonuses"],
          ["dynamic", "Dynamic: rare words win"],
        ],
        "classic",
      ],
    ],
  },
  penguins: {
    title: "Penguins",
    blurb: "Split your stacks to claim the ice. 2 to 4 players",
    rules:
      "Put your 16 penguins on the edge of the ice. Each turn, split a stack: those that go slide in a straight line as far as they can. Whoever ends on the most cells wins.",
    options: [TURN_CLOCK],
  },
  class: {
    title: "Class game",
    blurb: "Host on a projector while up to 200 answer on their phones",
    rules:
      "Everyone gets the same clue at once, and one try. Type the word and press Enter. A right answer scores from 1,000 down to 500, by how quick it was.",
    hosting: "You host on the big screen. Pupils join with a code, on any phone, with no sign-up.",
    isHosted: true,
    options: [
      ["How many words", "rows", [5, 10, 15, 25, 50].map((rows) => [rows, `${rows}`]), 15],
      ["Time for each", "seconds", [10, 20, 30, 60, 120].map((seconds) => [seconds, `${seconds} s`]), 20],
    ],
  },
};

/** Those in which every player has a seat, which are those that bots can play. */
export const SEATED_GAMES = Object.fromEntries(Object.entries(GAMES).filter(([, game]) => !game.isHosted));

export function optionsText({ game, options, pack_name: pack }) {
  const chosen = ([legend, name, choices]) =>
    `${legend}: ${choices.find(([value]) => value === options[name])?.[1] ?? options[name]}`;
  return [...(pack ? [`Words: ${pack}`] : []), ...GAMES[game].options.map(chosen)].join(" · ");
}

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
};

export function optionsText({ game, options }) {
  const chosen = ([legend, name, choices]) =>
    `${legend}: ${choices.find(([value]) => value === options[name])?.[1] ?? options[name]}`;
  return GAMES[game].options.map(chosen).join(" · ");
}

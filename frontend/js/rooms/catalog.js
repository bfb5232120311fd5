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

export const SCORINGS = {
  classic: "A word of 3 or 4 letters scores 1. Five letters score 2, six 3, seven 5, and eight or more 11.",
  blitz:
    "A word scores the small numbers on its tiles. 2L and 3L multiply a letter, 2W and 3W the word. Five letters add 5, six 15, seven 30, eight 50, and so on.",
  dynamic:
    "A word scores 1 to 11 by its length: twice that if it is not an everyday word, and three times if it is rare. You get those points once more for each rival who missed it.",
};

/**
 * Each game's view is the module of its name in this folder. An option is
 * [legend, name, choices, default, what each value means?].
 */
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
        SCORINGS,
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
  const chosen = ([legend, name, choices, , meanings]) => {
    const label = choices.find(([value]) => value === options[name])?.[1] ?? options[name];
    return `${legend}: ${label}${meanings ? `. ${meanings[options[name]]}` : ""}`;
  };
  return [...(pack ? [`Words: ${pack}`] : []), ...GAMES[game].options.map(chosen)].join(" · ");
}

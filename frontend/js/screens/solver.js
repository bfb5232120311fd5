import { h, setChildren } from "../dom.js";
import { number } from "../format.js";
import { createTiles, wordButtons } from "../rooms/tiles.js";
import { figures, section } from "../widgets/figures.js";
import { field, form } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";

const LARGEST_LIST_BYTES = 3_000_000;
const WORDS_AT_A_TIME = 1000; // a reply may have 100,000, and so many buttons freeze a browser
const TIMEOUT_MS = 60_000;
const ADVICE = "If words are missing, name its encoding above.";

function base64Of(file) {
  if (file.size > LARGEST_LIST_BYTES) throw new Error("A word list may be at most 3 MB here.");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",").at(-1));
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(file);
  });
}

function wordList(words, tiles) {
  const list = wordButtons(words.slice(0, WORDS_AT_A_TIME), tiles);
  const more = h("button.button.show-more", { type: "button", onclick: showMore });

  function offerTheRest() {
    const left = words.length - list.children.length;
    if (left) more.textContent = `Show more (${number(left)} left)`;
    else more.remove();
  }

  function showMore() {
    const shown = list.children.length;
    list.append(...wordButtons(words.slice(shown, shown + WORDS_AT_A_TIME), tiles).children);
    list.children[shown].firstChild.focus();
    offerTheRest();
  }

  const element = h("", list, more);
  offerTheRest();
  return element;
}

export async function screen({ api, announce }) {
  const results = h(".board");

  async function solve({ board, list, encoding }) {
    // Or the last board's words would stand under this one's error.
    setChildren(results);
    const ownList = list.size ? await base64Of(list) : null;
    const body = { board, word_list: ownList, encoding: encoding.trim() || null };
    const solution = await api.post("/solve", body, TIMEOUT_MS);
    const guess = solution.read_as && `Your list was read as ${solution.read_as}. ${ADVICE}`;
    const tiles = createTiles(solution);
    const words = solution.words.map((entry) => ({ ...entry, points: entry.score }));
    const byLength = [...Map.groupBy(words, ({ word }) => word.length)];
    const lists = byLength.map(([length, entries]) => section(`${length} letters`, wordList(entries, tiles)));
    setChildren(
      results,
      guess && h("p.aside", guess),
      figures(["Words", number(words.length)], ["Points", number(solution.score)]),
      h(
        ".explorer",
        h(".pinned", tiles.element),
        h("", words.length ? lists : empty("There is no word on this board.")),
      ),
    );
    results.querySelector(".word-buttons button")?.click();
    results.scrollIntoView();
    announce(`${words.length} words found. ${guess ?? ""}`);
  }

  const box = h("textarea", {
    name: "board",
    rows: 4,
    maxlength: 1000,
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: "oslc elai tant myse",
  });
  const fields = [
    h(
      "label.field",
      h("span", "Board"),
      box,
      h(
        "small",
        "Any rectangle up to 10 by 10, with spaces, slashes or lines between its rows. Qu is one tile.",
      ),
    ),
    h(
      "details.versus",
      h("summary", "Use your own word list"),
      field("Word list", { name: "list", type: "file" }, "A text or CSV file of up to 3 MB."),
      field("Encoding", { name: "encoding", maxlength: 40 }, "Such as cp1252. Leave it empty to detect it."),
    ),
  ];
  return {
    title: "Boggle solver",
    element: h(".page", h("h1", "Boggle solver"), form(fields, "Solve", solve), results),
  };
}

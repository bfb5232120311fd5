import { h } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { choice, field, form } from "../widgets/forms.js";
import { icon } from "../widgets/icons.js";

const THANKS = "Thank you. The host will see your report.";
const REASONS = [
  ["wrong", "It is wrong"],
  ["ambiguous", "Another answer fits"],
  ["obscure", "Too obscure"],
  ["offensive", "Offensive"],
  ["other", "Something else"],
];

export function reportButton({ api, announce }, game, turn, row, signal) {
  function ask() {
    const fields = [
      choice("What is the matter?", "reason", REASONS, "wrong"),
      field("A note for the host (optional)", { name: "note", maxlength: 300, autocomplete: "off" }),
    ];
    const send = async (values) => {
      await api.post(`/games/${game.id}/reports`, { turn, ...values });
      close();
      button.classList.add("is-done");
      button.ariaLabel = button.title = `Reported the clue for ${row.answer}`;
      const place = button.closest("li, dialog") ?? button.parentElement;
      if (!place.querySelector(".thanks"))
        (place.querySelector(".words") ?? place).append(h("small.thanks", THANKS));
      place.querySelector(".thanks").scrollIntoView({ block: "nearest" });
      announce(THANKS);
    };
    const quoted = h("p", h("strong", row.answer), ` ${row.clue}`);
    const close = openDialog("Report this clue", [quoted, form(fields, "Send report", send)], signal);
  }

  const label = `Report the clue for ${row.answer}`;
  const button = h("button.icon-button", { "aria-label": label, title: label, onclick: ask }, icon("flag"));
  return button;
}

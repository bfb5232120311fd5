import { h } from "../dom.js";
import { counted } from "../format.js";
import { askFirst } from "./parts.js";
import { reasonName, shortDay } from "./wording.js";

export function reportList({ count, latest }) {
  const line = ({ reason, guess, note, at }) =>
    h(
      "li",
      h("strong", reasonName(reason)),
      guess && ` · guessed ${guess}`,
      h("small", ` · ${shortDay(at)}`),
      note && h("q", { dir: "auto" }, note),
    );
  const earlier = count - latest.length;
  return h("ul.host-reports", latest.map(line), earlier > 0 && h("li.aside", `And ${earlier} earlier.`));
}

/** A click's handler that closes the reports of the thing at `path`. */
export function dismissal(desk, path, subject, staying) {
  const question = {
    title: "Dismiss the reports?",
    subject,
    warning: staying,
    yes: "Dismiss",
    kind: "primary",
  };
  return () =>
    askFirst(desk, question, async () => {
      const { closed } = await desk.api.delete(`${path}/reports`);
      return `Closed ${counted(closed, "report")} of ${subject}. ${staying}`;
    });
}

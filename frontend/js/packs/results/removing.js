import { h } from "../../dom.js";
import { confirmRequest } from "../../widgets/dialog.js";
import { shortMoment } from "../due.js";

/** Ask before `send` takes a taker out of the results. Two may share a name, so it says which this is. */
export function askToRemove({ name, right, status, started_at: startedAt }, send, signal) {
  const content = [
    h("p", h("strong", h("bdi", name)), ` · ${right} right · started ${shortMoment(startedAt)}`),
    h("p", "Their answers will leave this page, the hardest words and the CSV file. This cannot be undone."),
    h(
      "p",
      status === "part_way" ? "They can still finish their game" : "They keep their game",
      ", and will see that it no longer counts. To hand in again they must use another name or device.",
    ),
  ];
  const question = { title: "Remove from the results?", content, yes: "Remove", no: "Keep" };
  // The name that had the focus is gone, and an open dialog would let nothing else have it.
  async function remove() {
    await send();
    close();
    document.querySelector(".marks-frame, .no-takers button")?.focus({ preventScroll: true });
  }
  const close = confirmRequest(question, remove, signal);
}

import { createView } from "../chain/view.js";
import { h } from "../dom.js";
import { confirmFirst } from "../widgets/dialog.js";

const PASSING = {
  title: "Pass this word?",
  warning: "It counts as missed, and you cannot come back to it.",
  yes: "Pass it",
  no: "Keep trying",
};

/** The chain's view for homework: no hints, and no slip of a finger can spoil the go that counts. */
export function homeworkView(app, first, _panel, act, signal) {
  const { assignment, replay } = first;
  const whose = h(
    "p.ghost.whose",
    replay ? "Practice. This go does not count." : ["Homework of ", h("strong", h("bdi", assignment.name))],
  );

  function actWithCare(action) {
    if (action === "hint") return;
    if (action === "quit" && !replay) return app.router.go(`/h/${assignment.id}`);
    if (action !== "pass" || replay) return act(action);
    confirmFirst(PASSING, () => act("pass"), signal);
  }

  const manner = { hasHints: false, quitLabel: replay ? "Finish" : "Take a break" };
  return createView(app, first, { element: whose }, actWithCare, signal, manner);
}

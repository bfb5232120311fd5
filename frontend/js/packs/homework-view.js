import { createView } from "../chain/view.js";
import { h } from "../dom.js";
import { confirmFirst } from "../widgets/dialog.js";
import { isFirstGo } from "./outcome.js";

const PASSING = {
  title: "Pass this word?",
  warning: "It counts as missed, and you cannot come back to it.",
  yes: "Pass it",
  no: "Keep trying",
};

/** The chain's view for homework and its practice. No slip of a finger can spoil the go that counts. */
export function homeworkView(app, first, _panel, act, signal) {
  const { assignment } = first;
  const [counts, hasHints] = [isFirstGo(first), first.mode === "practice"];
  const whose = h(
    "p.ghost.whose",
    counts ? ["Homework of ", h("strong", h("bdi", assignment.name))] : "Practice. This go does not count.",
  );

  // The teacher may remove the pupil, or delete the homework, in mid-game.
  function noteIfUnlisted({ listed }) {
    if (counts && !listed) whose.textContent = "Your teacher no longer sees this go.";
  }
  noteIfUnlisted(first);

  function actWithCare(action) {
    if (action === "hint" && !hasHints) return;
    if (action === "quit" && counts) return app.router.go(`/h/${assignment.id}`);
    if (action !== "pass" || !counts) return act(action);
    confirmFirst(PASSING, () => act("pass"), signal);
  }

  const manner = { hasHints, quitLabel: counts ? "Take a break" : "Finish" };
  const view = createView(app, first, { element: whose }, actWithCare, signal, manner);
  return {
    ...view,
    showResult(game) {
      noteIfUnlisted(game);
      view.showResult(game);
    },
  };
}

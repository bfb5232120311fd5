import { h } from "../dom.js";

const SLOW_MS = 2500;

/** Run `work` once at a time, and show in `problem` that it is slow, or has failed. */
export function guarded(problem, work) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    const control = event.submitter ?? event.currentTarget;
    busy = true;
    control.ariaBusy = "true";
    problem.textContent = "";
    const slow = setTimeout(() => {
      // Behind a dialog, it is the player that is waited for.
      if ([...document.querySelectorAll("dialog[open]")].some((open) => !open.contains(problem))) return;
      problem.classList.add("is-waiting");
      problem.textContent = "Still waiting for the server…";
    }, SLOW_MS);
    try {
      await work(event);
      if (problem.classList.contains("is-waiting")) problem.textContent = "";
    } catch (error) {
      problem.textContent = error.message;
    } finally {
      clearTimeout(slow);
      problem.classList.remove("is-waiting");
      busy = false;
      control.ariaBusy = null;
    }
  };
}

export const problemLine = () => h("p.problem", { role: "alert" });

/** A form whose `send` gets its values by name, unless an input has a `complaint`. */
export function form(fields, label, send, buttonKind = "primary") {
  const problem = problemLine();
  const onsubmit = guarded(problem, ({ target }) => {
    const faulty = [...target.elements].find((input) => input.complaint?.());
    faulty?.focus();
    if (faulty) throw new Error(faulty.complaint());
    return send(Object.fromEntries(new FormData(target)));
  });
  return h(
    "form.form",
    { novalidate: true, onsubmit },
    fields,
    problem,
    h(`button.button.${buttonKind}`, label),
  );
}

export function field(label, attributes, help) {
  return h("label.field", h("span", label), h("input", attributes), help && h("small", help));
}

/** Radio buttons as a row of chips. `options` is a list of [value, label]. */
export function choice(legend, name, options, chosen, onchange) {
  const chips = options.map(([value, label]) =>
    h("label.chip", h("input", { type: "radio", name, value, checked: value === chosen }), h("span", label)),
  );
  const listener = { onchange: onchange && ((event) => onchange(event.target.value)) };
  return h("fieldset.choice", listener, h("legend", legend), h(".chips", chips));
}

import { h } from "../dom.js";

/** Run `work` once at a time, and show its failure in `problem`. */
export function guarded(problem, work) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    const control = event.submitter ?? event.currentTarget;
    busy = true;
    control.ariaBusy = "true";
    problem.textContent = "";
    try {
      await work(event);
    } catch (error) {
      problem.textContent = error.message;
    } finally {
      busy = false;
      control.ariaBusy = null;
    }
  };
}

export const problemLine = () => h("p.problem", { role: "alert" });

/** A form whose `send` gets its values by name. */
export function form(fields, label, send, buttonKind = "primary") {
  const problem = problemLine();
  const onsubmit = guarded(problem, (event) => send(Object.fromEntries(new FormData(event.target))));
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

export function passwordField(label, name, isNew = false) {
  const autocomplete = isNew ? "new-password" : "current-password";
  return field(label, { name, type: "password", autocomplete }, isNew && "At least 8 characters.");
}

/** Radio buttons as a row of chips. `options` is a list of [value, label]. */
export function choice(legend, name, options, chosen, onchange) {
  const chips = options.map(([value, label]) =>
    h("label.chip", h("input", { type: "radio", name, value, checked: value === chosen }), h("span", label)),
  );
  const listener = { onchange: onchange && ((event) => onchange(event.target.value)) };
  return h("fieldset.choice", listener, h("legend", legend), h(".chips", chips));
}

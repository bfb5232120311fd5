// What the host's tabs are made of.
import { h, setChildren } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { form } from "../widgets/forms.js";
import { empty } from "../widgets/states.js";

/** A button, named with its subject, since a screen reader may list buttons out of place. */
export function control(label, subject, onclick, kind = "") {
  return h(`button.button${kind && `.${kind}`}`, { "aria-label": `${label}: ${subject}`, onclick }, label);
}

/**
 * Ask, then `act` with the values of the `fields`. It resolves to what the host is then told. A
 * refusal is shown in the dialog, which stays open with what was typed.
 */
export function askFirst(
  { signal, done },
  { title, subject, warning, fields = [], yes, kind = "danger" },
  act,
) {
  async function agree(values) {
    const message = await act(values);
    close();
    await done(message);
  }
  const cancel = { type: "button", autofocus: fields.length === 0, onclick: () => close() };
  const choices = form(fields, yes, agree, kind);
  choices.append(h(".actions", h("button.button", cancel, "Cancel"), choices.lastChild));
  const content = [subject && h("p.host-subject", h("strong", h("bdi", subject))), h("p", warning), choices];
  const close = openDialog(title, content, signal);
}

/** An element that shows what `load` resolves to. A late reply never replaces a newer one. */
export async function reloadable(load) {
  const element = h(".host-results", await load());
  let latest = 0;
  async function refresh() {
    const ticket = ++latest;
    const content = await load().catch((error) => (ticket === latest ? Promise.reject(error) : null));
    if (ticket === latest) setChildren(element, content);
  }
  const search = () =>
    refresh().catch((error) =>
      setChildren(element, empty(error.message, h("button.button", { onclick: search }, "Try again"))),
    );
  return { element, refresh, search };
}

/** So that a reload, or Back, shows the same. */
export function keepInAddress(asked) {
  const given = Object.entries(asked).filter(([, value]) => value);
  history.replaceState(history.state, "", `?${new URLSearchParams(given)}`);
}

export const cards = (items) => h("ul.host-cards", items);
export const tag = (text, kind = "plain") => h(`span.host-tag.is-${kind}`, text);
export const facts = (...parts) =>
  h(
    "p.aside",
    parts.filter(Boolean).map((part, place) => [place > 0 && " · ", part]),
  );

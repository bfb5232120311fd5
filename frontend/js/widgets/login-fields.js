import { h } from "../dom.js";
import { field } from "./forms.js";

// As the server has them. It counts characters, where `minlength` would count UTF-16 units.
const PASSWORD = { shortest: 8, longest: 1024 };

/** An input that `form` will not send while `complaint(value)` has something to say. */
function checked(element, complaint) {
  const input = element.querySelector("input");
  input.complaint = () => complaint(input.value);
  return element;
}

export function nameField({ label = "Name", value, help } = {}) {
  const attributes = { name: "name", value, autocomplete: "username", autocapitalize: "off" };
  const element = field(label, { ...attributes, spellcheck: "false", maxlength: 80 }, help);
  return checked(element, (name) => !name.trim() && "Fill in a name.");
}

export function passwordField(label, name, isNew = false) {
  const attributes = { name, type: "password", autocapitalize: "off", spellcheck: "false" };
  const autocomplete = isNew ? "new-password" : "current-password";
  const element = field(
    label,
    { ...attributes, autocomplete },
    isNew && `At least ${PASSWORD.shortest} characters.`,
  );
  const input = element.querySelector("input");
  const onclick = () => {
    input.type = input.type === "password" ? "text" : "password";
    toggle.textContent = input.type === "password" ? "Show" : "Hide";
  };
  const toggle = h("button.reveal", { type: "button", onclick }, "Show");
  return checked(h(".password", element, toggle), (password) => {
    const { length } = [...password];
    if (!length) return "Fill in the password.";
    if (length > PASSWORD.longest) return `A password has at most ${PASSWORD.longest} characters.`;
    return (
      isNew &&
      length < PASSWORD.shortest &&
      `A password needs at least ${PASSWORD.shortest} characters. This one has ${length}.`
    );
  });
}

export function keepGuestTick() {
  const help =
    "Games, streak, leagues, rooms and bots. Untick it on a shared computer if they are not yours.";
  return h(
    "label.tick",
    h("input", { type: "checkbox", name: "keep", checked: true }),
    h("span", "Keep what I did here as a guest", h("small", help)),
  );
}

import { animate, h } from "../dom.js";
import { icon } from "./icons.js";

/** Our own keys, for touch screens: the system's would cover the game and correct the spelling. */
export function keyboard(act) {
  function key(action, face = action, label = null) {
    let pressed = false;
    const press = () => {
      act(action);
      animate(button, "is-pressed");
    };
    const button = h(
      "button.key",
      {
        type: "button",
        tabindex: "-1",
        "data-key": action,
        "aria-label": label,
        // On the way down, since overlapping taps by two thumbs never both become clicks.
        onpointerdown(event) {
          event.preventDefault();
          pressed = true;
          press();
        },
        // Assistive software clicks without a pointer.
        onclick(event) {
          if (!pressed && event.detail === 0) press();
          pressed = false;
        },
      },
      h("span", face),
    );
    return button;
  }

  const letters = (row) => [...row].map((letter) => key(letter));
  return h(
    ".keyboard",
    { role: "group", "aria-label": "Keyboard" },
    h(".keys", letters("QWERTYUIOP")),
    h(".keys", letters("ASDFGHJKL")),
    h(".keys", key("enter", "Enter"), letters("ZXCVBNM"), key("backspace", icon("backspace"), "Backspace")),
  );
}

/** Keep the class `has-keys` on `element` while the device or the player's choice calls for them. */
export function showKeysWhenWanted(element, preferences, signal) {
  const device = matchMedia("(pointer: coarse), (width < 36rem)");
  const wish = preferences.get("keyboard");
  const update = () =>
    element.classList.toggle("has-keys", wish === "always" || (wish === "auto" && device.matches));
  device.addEventListener("change", update, { signal });
  update();
}

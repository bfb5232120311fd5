const KEY = "acrosswords";
const DEFAULTS = { theme: "auto", colours: "standard", sound: "off", keyboard: "auto" };

/** Choices kept on this device. They show as data attributes on <html>, for the CSS. */
export function createPreferences() {
  const values = { ...DEFAULTS, ...stored() };
  const apply = () => Object.assign(document.documentElement.dataset, values);
  apply();
  return {
    get: (name) => values[name],
    set(name, value) {
      values[name] = value;
      apply();
      try {
        localStorage.setItem(KEY, JSON.stringify(values));
      } catch {
        // Storage is blocked: the choice lasts for this visit.
      }
    },
  };
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

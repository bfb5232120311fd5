const KEY = "acrosswords";
const LOOKS = { theme: "auto", colours: "standard", sound: "off", keyboard: "auto" };

/** Choices kept on this device, which its tabs share. The looks show as data attributes on <html>. */
export function createPreferences() {
  let values = stored() ?? {};
  const get = (name) => values[name] ?? LOOKS[name];
  const apply = () => {
    for (const name of Object.keys(LOOKS)) document.documentElement.dataset[name] = get(name);
  };
  const reload = () => {
    values = stored() ?? values;
    apply();
  };
  apply();
  addEventListener("storage", reload);
  return {
    get,
    set(name, value) {
      reload();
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

// Not a module, so that it runs before the first paint and the wrong theme never flashes.
try {
  const { theme = "auto", colours = "standard" } = JSON.parse(localStorage.getItem("acrosswords"));
  Object.assign(document.documentElement.dataset, { theme, colours });
} catch {
  // Nothing is stored: the system's theme stands.
}

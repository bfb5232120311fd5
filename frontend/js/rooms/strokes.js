/** Follow one finger or the main button at a time, so a resting thumb spoils nothing. `down` may refuse with false. */
export function listenForStrokes(element, { down, move, up, cancel }) {
  let held = null;
  const whileHeld = (type, handle, ends) =>
    element.addEventListener(type, (event) => {
      if (event.pointerId !== held) return;
      if (ends) held = null;
      handle(event);
    });
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const isBusy = held !== null && held !== event.pointerId && element.hasPointerCapture(held);
    if (isBusy || event.button !== 0 || down(event) === false) return;
    held = event.pointerId;
    element.setPointerCapture(held);
  });
  whileHeld("pointermove", move, false);
  whileHeld("pointerup", up, true);
  whileHeld("pointercancel", cancel, true);
}

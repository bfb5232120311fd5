/** Long words wander far, so a staircase that scrolls sideways may begin out of sight. */
export function scrollToFirstRow(frame) {
  const [view, row] = [frame, frame.querySelector(".row")].map((part) => part.getBoundingClientRect());
  frame.scrollLeft += row.x + row.width / 2 - (view.x + view.width / 2);
}

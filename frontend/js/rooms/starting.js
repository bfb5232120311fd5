export const COUNTDOWN_SECONDS = 3;

/** The number to show, `sinceMs` after the room was read. */
export const countdownOf = ({ starts_in_ms: ms }, sinceMs) => Math.max(Math.ceil((ms - sinceMs) / 1000), 1);

/** What a game of a pack's words needs beyond the first load. */
export { endScreen } from "./end.js";
export { homeworkView } from "./homework-view.js";
export { isAnothers, takeTurn } from "./shared-device.js";

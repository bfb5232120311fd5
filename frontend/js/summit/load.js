import { ApiError } from "../api.js";
import { loadStyles } from "../widgets/styles.js";

/** Summit's two screens, which the first load does without. */
export async function loadSummit() {
  const parts = [import("./view.js"), import("./end.js"), loadStyles("summit")];
  const [play, end] = await Promise.all(parts).catch(() => {
    throw new ApiError(0, "offline", "Summit could not be loaded. Check your connection and reload.");
  });
  return { createView: play.createView, endScreen: end.endScreen };
}

import { ApiError } from "../api.js";
import { h } from "../dom.js";

let styles = null;

function loadStyles() {
  return new Promise((resolve, reject) => {
    const onerror = () => {
      styles = null;
      link.remove();
      reject();
    };
    const link = h("link", { rel: "stylesheet", href: "/static/css/summit.css", onload: resolve, onerror });
    document.head.append(link);
  });
}

/** Summit's two screens, which the first load does without. */
export async function loadSummit() {
  styles ??= loadStyles();
  const [play, end] = await Promise.all([import("./view.js"), import("./end.js"), styles]).catch(() => {
    throw new ApiError(0, "offline", "Summit could not be loaded. Check your connection and reload.");
  });
  return { createView: play.createView, endScreen: end.endScreen };
}

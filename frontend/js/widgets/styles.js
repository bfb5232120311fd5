import { ApiError } from "../api.js";
import { h } from "../dom.js";

const loading = new Map();

/** Add css/NAME.css to the page, once. For styles that the first load does without. */
export function loadStyles(name) {
  if (!loading.has(name)) loading.set(name, addLink(name));
  return loading.get(name);
}

function addLink(name) {
  return new Promise((resolve, reject) => {
    const onerror = () => {
      loading.delete(name);
      link.remove();
      reject(new ApiError(0, "offline", "This page could not be loaded. Check your connection and reload."));
    };
    const link = h("link", { rel: "stylesheet", href: `/static/css/${name}.css`, onload: resolve, onerror });
    document.head.append(link);
  });
}

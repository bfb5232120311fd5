import { timeZone } from "../../api.js";
import { h } from "../../dom.js";

/** The results at `path` as a CSV file, with its times on this device's clock. */
export async function downloadCsv(api, path, title) {
  const zone = new URLSearchParams({ tz: timeZone() });
  const href = URL.createObjectURL(await api.file(`${path}.csv?${zone}`));
  h("a", { href, download: `${title} results.csv` }).click();
}

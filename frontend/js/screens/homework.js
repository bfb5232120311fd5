import { doorScreen } from "../packs/door.js";
import { resultsScreen } from "../packs/results/screen.js";

export const screen = (app, visit) => (visit.part === "results" ? resultsScreen : doorScreen)(app, visit);

import { loadStyles } from "../widgets/styles.js";
import { doorView } from "./class/door.js";
import { hostLobbyView } from "./class/host-lobby.js";
import { hostRowView } from "./class/host-row.js";
import { podiumView } from "./class/podium.js";
import { pupilEndView, pupilLobbyView } from "./class/pupil-pages.js";
import { pupilRowView } from "./class/pupil-row.js";

const HOST = 0;

await loadStyles("class");

/** A class has its own door, lobby and results: one set for a projector and one for a phone. */
export function everyView({ you, status, state }) {
  if (you === null) return doorView;
  const isHost = you === HOST;
  if (status === "lobby") return isHost ? hostLobbyView : pupilLobbyView;
  if (state.phase === "podium") return isHost ? podiumView : pupilEndView;
  return isHost ? hostRowView : pupilRowView;
}

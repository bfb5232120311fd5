import { timeZone } from "../api.js";
import { doorScreen } from "../leagues/door.js";
import { memberScreen } from "../leagues/view.js";

/** One address for all: a member gets the table, and anyone else the door. */
export async function screen(app, { id, handed, signal }) {
  const me = await app.session.me();
  if (handed) return memberScreen(app, me, handed, signal);
  const path = `/league-links/${id}`;
  const offer = await app.api.get(path);
  if (!offer.league) return doorScreen(app, me, offer, path);
  return memberScreen(app, me, await app.api.get(`/leagues/${offer.league}`, { tz: timeZone() }), signal);
}

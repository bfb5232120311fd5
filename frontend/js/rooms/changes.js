/** From a stream's changes back to whole rooms. Nothing here alters what it is given. */

function withValue(old, [key, ...rest], value) {
  const copy = Array.isArray(old) ? [...old] : { ...old };
  copy[key] = rest.length ? withValue(old[key], rest, value) : value;
  return copy;
}

/** Running clocks are not sent again: they follow from their moments and the event's `now`. */
function withClocksRead(room) {
  const until = (moment) => Math.max(moment - room.now, 0);
  const state = room.state && {
    ...room.state,
    ...(room.state.ends_at && { remaining_ms: until(room.state.ends_at) }),
    ...(room.state.running_since && { elapsed_ms: room.now - room.state.running_since }),
  };
  return { ...room, state, starts_in_ms: room.starts_at && until(room.starts_at) };
}

/** The room after an event, which is either a whole room or `{version, now, changes}`. */
export function applyEvent(room, event) {
  if (!event.changes) return event;
  const changed = Object.entries(event.changes).reduce(
    (sofar, [path, value]) => withValue(sofar, path.split("."), value),
    room,
  );
  return withClocksRead({ ...changed, version: event.version, now: event.now });
}

/**
 * What to add to the server's clock to get the page's. The server read `now` between `askedAt` and
 * `heardAt`; an event was not asked for. An offset that still fits is kept, so that one late event
 * or slow reply cannot move the clocks.
 */
export function clockOffset(known, { now, askedAt, heardAt }) {
  const [least, most] = [askedAt === undefined ? -Infinity : askedAt - now, heardAt - now];
  if (known === undefined) return askedAt === undefined ? most : least;
  return known > most && askedAt !== undefined ? least : Math.min(Math.max(known, least), most);
}

// Whose turn it is on a device that pupils share. To the server they are one player, so it is the page
// that keeps one pupil's answers out of the next one's way.

const NO_ONE = "";

const plain = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

// By homework. There is no entry until the device is first handed on.
const turns = (preferences) => preferences.get("pupils") ?? {};

export const attemptOf = (name, attempts) => attempts.find((attempt) => plain(attempt.name) === plain(name));

export function handTo(preferences, homeworkId, name = NO_ONE) {
  preferences.set("pupils", { ...turns(preferences), [homeworkId]: name });
}

/** The attempt of whoever has the device, unless their name must be asked. */
export function currentAttempt(preferences, { id, attempts }) {
  const name = turns(preferences)[id];
  if (name !== undefined) return attemptOf(name, attempts);
  return attempts.length === 1 ? attempts[0] : undefined;
}

/** Whether a game's `assignment` is not that of the pupil who has the device. */
export function isAnothers(preferences, { id, name }) {
  const current = turns(preferences)[id];
  return current !== undefined && plain(current) !== plain(name);
}

/** A pupil has just started, under the name as the server wrote it. */
export function takeTurn(preferences, assignment) {
  if (isAnothers(preferences, assignment)) handTo(preferences, assignment.id, assignment.name);
}

/** With `replace`, since Back would only lead to the work that is being put away. */
export function nextPupil({ preferences, router }, homeworkId) {
  handTo(preferences, homeworkId);
  return router.go(`/h/${homeworkId}`, null, { replace: true });
}

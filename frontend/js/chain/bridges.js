export const BRIDGES_EXPLAINED = "Grey words are filled in for you. They only link your words.";

/**
 * A staircase's lines, from the top: each {row, turn}, below its {bridge}s. A row that nothing could
 * link to the last one has {isFreshStart} above it.
 */
export function linesOf(rows) {
  return rows.flatMap((row, turn) => [
    ...(startsAfresh(row, turn) ? [{ isFreshStart: true }] : []),
    ...(row.bridges ?? []).map((bridge) => ({ bridge })),
    { row, turn },
  ]);
}

export const startsAfresh = (row, turn) => turn > 0 && (row.bridges?.[0] ?? row).overlap === 0;

const hasBridges = (row) => row.bridges?.length > 0;

/** Whether the open row is the game's first with bridges. */
export const meetsBridges = ({ rows, current }) => hasBridges(current) && !rows.some(hasBridges);

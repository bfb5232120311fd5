const WAITS_MS = [300, 600, 1200, 2000];

/** Send until the server answers. Only for requests that are safe to repeat. */
export async function persistently(send, onTrouble, signal) {
  for (let attempt = 0; ; attempt++) {
    try {
      const reply = await send();
      onTrouble(false);
      return reply;
    } catch (error) {
      onTrouble(Boolean(error.isPassing));
      if (!error.isPassing || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, WAITS_MS[attempt] ?? WAITS_MS.at(-1)));
    }
  }
}

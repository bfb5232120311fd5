const WAITS_MS = [300, 600, 1200, 2000];

/** Wait for `ms`, or until the device comes back online. */
export function pause(ms) {
  return new Promise((resolve) => {
    const wake = () => {
      removeEventListener("online", wake);
      resolve();
    };
    addEventListener("online", wake);
    setTimeout(wake, ms);
  });
}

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
      await pause(WAITS_MS[attempt] ?? WAITS_MS.at(-1));
      if (signal.aborted) throw error;
    }
  }
}

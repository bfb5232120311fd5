const inMemory = new Map();

/** A browser that blocks storage throws at the mere mention of it. */
export function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return {
      getItem: (key) => inMemory.get(key),
      setItem: (key, value) => inMemory.set(key, value),
      removeItem: (key) => inMemory.delete(key),
    };
  }
}

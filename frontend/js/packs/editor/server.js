// A whole pack or a large file, on a school's network.
const TIMEOUT_MS = 60_000;

/** The requests that an editor makes. */
export function packServer({ api, session, preferences }) {
  // So that a shared computer shows unsaved changes only to whoever made them.
  const owned = (pack) => ({ ...pack, owner: preferences.get("account") });
  const asPlayer = (method, path, body) => session.asPlayer(() => api[method](path, body, TIMEOUT_MS));
  return {
    preview: (origin, options) => asPlayer("post", "/packs/preview", previewBody(origin, options)),
    check: (clues) => asPlayer("post", "/packs/check", { clues }),
    create: (body) => asPlayer("post", "/packs", body).then(owned),
    replace: (id, body) => asPlayer("put", `/packs/${id}`, body).then(owned),
    get: (id) => api.get(`/packs/${id}`).then(owned),
  };
}

function previewBody({ text, name, bytes }, { swap = false, encoding }) {
  if (text !== undefined) return { text, swap };
  const body = new FormData();
  body.set("file", new Blob([Uint8Array.from(bytes, (char) => char.charCodeAt(0))]), name);
  if (swap) body.set("swap", "true");
  if (encoding) body.set("encoding", encoding);
  return body;
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

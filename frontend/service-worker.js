// The network always comes first. The cache only lets an installed game open offline and say so.
const CACHE = "acrosswords";
const isShell = (url) => /^\/(static|fonts)\//.test(new URL(url).pathname);

async function remember(urls) {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(urls.map((url) => cache.add(url)));
}

self.addEventListener("install", () => self.skipWaiting());

// The page sends the files that it has loaded, so there is no list here to keep in step.
self.addEventListener("message", (event) => event.waitUntil(remember(["/", ...event.data.filter(isShell)])));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isScreen = request.mode === "navigate" && !new URL(request.url).pathname.startsWith("/api/");
  if (!isScreen && !isShell(request.url)) return;
  const kept = async () =>
    (await caches.match(isScreen ? "/" : request, { ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(request).catch(kept));
});

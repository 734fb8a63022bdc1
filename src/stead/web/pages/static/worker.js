// It keeps only the page that says that Stead cannot be reached, and that page's style. Nothing private is stored.

const CACHE = "stead-1";
const OFFLINE = "/static/offline.html";
const KEPT = [OFFLINE, "/static/base.css", "/static/frame.css"];

addEventListener("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(KEPT))));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const spare = mode === "navigate" ? OFFLINE : KEPT.find((path) => path === new URL(url).pathname);
  if (method === "GET" && spare) event.respondWith(fetch(event.request).catch(() => caches.match(spare)));
});

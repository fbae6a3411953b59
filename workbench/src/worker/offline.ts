// The site's service worker. It keeps the page and all its parts, so that both work offline.
// A new build takes over only when no tab shows the old one, whose parts therefore stay at hand.

declare const BUILD: string;
declare const PARTS: string[];

interface Extendable extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: Extendable) => void): void;
};
const FAMILY = `undo-author ${scope.registration.scope} `;

async function keepEverything(): Promise<void> {
  const cache = await caches.open(FAMILY + BUILD);
  await cache.add(new Request("./", { cache: "no-cache" }));
  for (const address of PARTS) {
    const kept = await caches.match(address); // A part's address changes with its content.
    await (kept ? cache.put(address, kept) : cache.add(address));
  }
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== FAMILY + BUILD) await caches.delete(name);
  }
  await scope.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: FAMILY + BUILD })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keepEverything()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};

// The service worker: keeps one whole version of the app, and serves it with or without a network.

/** `build` fills in these two. */
const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the app may live on the same host. */
const FAMILY = `wasit ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** @type {(file: string) => Promise<Response>} */
async function download(file) {
  // The browser's own cache may hold an older version's files.
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect to or from index.html. A browser refuses a page that was redirected, and the copy is not.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Nothing is kept until every file has come. */
async function keepFiles() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, at) => cache.put(file, responses[at])));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Keeps what the phone's share menu has posted, for `files.js` to take. It never leaves the phone.
 * @type {(request: Request) => Promise<Response>}
 */
async function receiveShared(request) {
  const form = await request.formData();
  // WhatsApp sends a line about the chat beside its file.
  const file = form.getAll("file").find((it) => it instanceof File && it.size > 0);
  await (await caches.open("wasit shared")).put("shared", new Response(file ?? form.get("text")));
  return Response.redirect("index.html#/import/shared", 303);
}

/** @type {(request: Request) => Promise<Response>} */
async function respond(request) {
  if (request.method === "POST") return receiveShared(request);
  // The page is kept under its file's name, since a host may serve nothing for the folder.
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
// A newer version waits until the player asks for it, or has closed the app.
worker.addEventListener("message", () => worker.skipWaiting());

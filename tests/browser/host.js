// A web host for `target/app`, on this machine alone and under a folder, as many hosts would have it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { here } from "./machine.js";

export const APP = join(here, "../../target/app");
const FOLDER = "/games/wasit/";
const PAGE = `${FOLDER}index.html`;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".wasm": "application/wasm", ".png": "image/png" };

/** @typedef {"has a directory index" | "has no directory index" | "redirects the folder to index.html" | "redirects index.html to the folder"} HostKind */

/**
 * @typedef {object} Host
 * @property {string} folder
 * @property {string} address Where a visitor starts.
 * @property {Map<string, (text: string) => string>} edits By file: what a later release has changed in it.
 * @property {() => void} stop
 */

/** @type {(kind?: HostKind) => Promise<Host>} */
export async function serveApp(kind = "has a directory index") {
  /** @type {Host["edits"]} */
  const edits = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    if (path === FOLDER && kind === "has no directory index") return void response.writeHead(404).end();
    if (path === FOLDER && kind === "redirects the folder to index.html") return void response.writeHead(302, { location: PAGE }).end();
    if (path === PAGE && kind === "redirects index.html to the folder") return void response.writeHead(308, { location: FOLDER }).end();
    const file = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) && (await readFile(join(APP, file)).catch(() => null));
    if (!bytes) return void response.writeHead(404).end();
    // A long life in the browser's cache is the hard case for an update.
    response.writeHead(200, { "content-type": TYPES[extname(file)], "cache-control": "max-age=86400" });
    response.end(edits.get(file)?.(bytes.toString()) ?? bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  const folder = `http://127.0.0.1:${port}${FOLDER}`;
  return { folder, address: kind === "has no directory index" ? `${folder}index.html` : folder, edits, stop };
}

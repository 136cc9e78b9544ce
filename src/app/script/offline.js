// Installs the service worker, and tells when a newer app waits behind it.

import { redraw } from "./frame.js";
import { unstoredGameIds } from "./stored-games.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export async function workOffline() {
  // There is none without HTTPS.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let hasWorker = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The first worker brings nothing new, and a reload would lose a game that is not stored.
    if (hasWorker && unstoredGameIds().length === 0) location.reload();
    hasWorker = true;
  });
  // It is refused where storage is, and the app then works online.
  registration = await serviceWorker.register("worker.js").catch(() => undefined);
  const redrawOnceInstalled = () => registration?.installing?.addEventListener("statechange", () => hasUpdate() && redraw());
  registration?.addEventListener("updatefound", redrawOnceInstalled);
  redrawOnceInstalled();
  if (hasUpdate()) redraw();
}

export const hasUpdate = () => Boolean(registration?.waiting && registration.active);

export const update = () => registration?.waiting?.postMessage("update");

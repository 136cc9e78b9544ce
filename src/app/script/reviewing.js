// Has one game reviewed in the background, and keeps the result until another is.

import { redraw } from "./frame.js";

/** @type {{ text: string, worker: Worker, progress: ReviewProgress | "failed" } | null} */
let latest = null;

/**
 * How far the review of this record has come. The first call starts it.
 * @type {(text: string) => ReviewProgress | "failed"}
 */
export function reviewOf(text) {
  if (latest?.text === text) return latest.progress;
  latest?.worker.terminate();
  const worker = new Worker(new URL("review-worker.js", import.meta.url), { type: "module" });
  /** @type {NonNullable<typeof latest>} */
  const own = { text, worker, progress: { done: 0, tasks: 1, review: null } };
  /** @type {(progress: ReviewProgress | "failed") => void} */
  function hear(progress) {
    own.progress = progress;
    if (progress === "failed" || progress.review) worker.terminate();
    if (location.hash.endsWith("/review")) redraw();
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear("failed");
  };
  worker.postMessage(text);
  latest = own;
  return own.progress;
}

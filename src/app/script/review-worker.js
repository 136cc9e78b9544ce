// Reviews the record that it is sent, on a thread of its own and with a referee of its own.

import { ask, loadReferee } from "./referee.js";

addEventListener("message", async ({ data: text }) => {
  try {
    await loadReferee();
    ask("open", { text });
    for (let isDone = false; !isDone; ) {
      const progress = ask("review", {});
      postMessage(progress);
      isDone = progress.review !== null;
    }
  } catch (error) {
    // The page hears of an error that is reported, but not of a rejected promise.
    reportError(error);
  }
});

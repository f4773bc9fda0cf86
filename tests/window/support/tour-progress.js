// The leg of the tour through Mi progreso, the daily challenge and a stored review.

import { age, fillAnswers } from "./history.js";
import { playOut, QUICK } from "./player.js";

export async function progress(launch, stop) {
  const app = await launch({ settings: QUICK });
  await app.act("progress", "progress");
  await stop("progress-empty");
  await app.act("menu", "menu");
  await app.act("challenge", "challenge");
  await stop("challenge");
  await app.act("start", "question");
  await playOut(app, (number) => number !== 7);
  await stop("result-achievements");
  await app.act("challenge", "challenge");
  await stop("challenge-played");
  await app.act("review");
  await app.waitFor(".reviewed");
  await stop("stored-review");
  await app.act("cancel");

  age(app.folder, 1);
  fillAnswers(app.folder, 3000, ["Lucía", "Mateo"]);
  await app.act("menu", "menu");
  await app.act("progress", "progress");
  for (const section of ["summary", "hits", "badges"]) {
    await app.click(`[value=${section}]`);
    await stop(`progress-${section}`);
  }
}

// The tour's leg through the list of matches, a report and the results in the editor.

import { QUICK } from "./player.js";
import { addLargeMatch, addWorkedClass, listMatches, openSection } from "./reports.js";

export async function reports(launch, stop) {
  const app = await launch({ settings: QUICK });
  await listMatches(app);
  await stop("matches-empty");
  addLargeMatch(app.folder, 300, 70);
  addWorkedClass(app.folder);
  await app.act("matches");
  await app.waitFor("[data-field=past-match]");
  await stop("matches");

  await app.act("report", "report");
  await stop("report");
  await app.act("review-missed");
  await stop("report-review");
  await app.act("cancel");
  await openSection(app, "questions", ".asked");
  await stop("report-questions");
  await openSection(app, "pupils", "[data-field=pupil]");
  await stop("report-pupils");
  await app.click("[data-field=pupil] button");
  await app.waitFor(".reviewed");
  await stop("report-pupil");
  await app.act("cancel");

  await app.act("back", "ranking");
  await app.click("[data-field=past-match]:last-child [data-action=report]");
  await app.onScreen("report");
  await stop("report-large");
  await openSection(app, "pupils", "[data-field=pupil]");
  await stop("report-large-pupils");

  await app.act("back", "ranking");
  await app.act("menu", "menu");
  await app.act("packs", "packs");
  await app.waitFor(".result-mark");
  await stop("packs-results");
  await app.act("pack-results");
  await stop("packs-levels");
  await app.act("check-key");
  await app.waitFor(".editor:not([hidden])");
  await stop("editor-doubtful");
}

// A walk through every screen and state, the awkward ones included. The accessibility and layout
// tests check each stop, and scripts/screenshots.js photographs it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { launchApp } from "./engine.js";
import {
  answer,
  climb,
  goOn,
  letterFor,
  QUICK,
  startGame,
  useLifeline,
  verdict,
  writePack,
} from "./player.js";
import { classroom } from "./tour-classroom.js";
import { drama, large } from "./tour-drama.js";
import { kinds } from "./tour-kinds.js";
import { cards, turns } from "./tour-matches.js";
import { packs } from "./tour-packs.js";
import { pictures } from "./tour-pictures.js";
import { progress } from "./tour-progress.js";
import { reports } from "./tour-reports.js";
import { programme, room } from "./tour-room.js";
import { seating } from "./tour-seating.js";

export const SIZES = [
  [800, 600],
  [1366, 768],
  [1920, 1080],
];

const LONG_NAME = "María de los Ángeles Wamba Mow";
const PROSE =
  "Considerando las transformaciones económicas y sociales que acompañaron a la industrialización, además de los movimientos migratorios hacia las grandes ciudades, ";

const prose = (start, length) => `${start} ${PROSE.repeat(4)}`.slice(0, length).trim();

function wordy(number, textLength, optionLength) {
  const options = ["Uno:", "Dos:", "Tres:", "Cuatro:"].map((start) => prose(start, optionLength));
  const text = `${prose(`¿${number}.`, textLength - 1)}?`;
  return {
    text,
    options,
    answer: "A",
    category: "Historia contemporánea",
    explanation: prose("Porque", 300),
  };
}

const FOR_POINTS = { mode: "contrarreloj", step: 100, unit: "puntos" };

/** Fills a ranking with invented games. The app must have made its database, and be closed. */
export function fillRanking(folder, games, { mode, step, unit } = FOR_POINTS) {
  const names = ["Lucía", "Mateo", LONG_NAME, "La abuela Inés", "6.º B", "Ximena", "Íker"];
  execFileSync("sqlite3", [
    join(folder, "records.sqlite"),
    `WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ${games}),
     played AS (SELECT n, n * 7 % 11 AS hits, n * 7 % 11 - n % 3 AS net,
                       '${JSON.stringify(names)}' ->> (n % ${names.length}) AS name FROM counter)
     INSERT INTO results (game, mode, player, player_folded, reached, right_answers, length, score,
                          unit, merit, packs, pack_names, finished_at)
     SELECT '${mode}' || n, '${mode}', name, lower(name), min(hits + 1, 10), hits, 10, net * ${step},
            '${unit}', (net * 100000 + hits) * 1000 + min(hits + 1, 10), '["general"]', 'Cultura general',
            1780000000 + n * 97 FROM played`,
  ]);
}

/** Each leg launches the app with `launch(options)` and calls `stop(name)` at what is worth seeing. */
export const LEGS = {
  packs,
  kinds,
  classroom,
  pictures,
  turns,
  cards,
  room,
  programme,
  seating,
  progress,
  reports,
  drama,
  large,

  async menus(launch, stop) {
    const app = await launch({ settings: { sound: false } });
    await stop("menu");
    await app.act("player-name");
    await app.act("confirm");
    await app.waitFor("[aria-invalid=true]");
    await stop("player-name-blank");
    await app.act("cancel");
    for (const screen of ["settings", "ranking", "help"]) {
      await app.act(screen, screen);
      await stop(screen);
      if (screen === "help") {
        await app.click("[data-mode=tele]");
        await stop("help-tele");
      }
      await app.act("menu", "menu");
    }
    await app.act("new-game", "intro");
    await app.act("skip-intro", "name");
    await app.act("start");
    await app.waitFor("[aria-invalid=true]");
    await stop("name-blank");
    await app.type("[data-field=name]", "Lucía");
    await app.click("[data-mode=personalizada]");
    await stop("name-custom");
    await app.act("customise");
    await app.waitFor("dialog[open]");
    await stop("custom-points");
    await app.click("[name=base] [value=tele]");
    await app.waitFor("[value=ladder]:checked");
    await app.type("[name=length]", "20");
    await app.type(".custom-rungs li:nth-child(3) [type=text]", "7");
    await app.waitFor("dialog [aria-invalid=true]");
    await stop("custom-ladder");
  },

  async contrarreloj(launch, stop) {
    const app = await launch({ settings: QUICK });
    await startGame(app);
    await useLifeline(app, "time");
    await useLifeline(app, "fifty");
    await stop("question-negative-score");
    await app.act("abandon");
    await stop("abandon");
    await app.act("confirm", "result");
    await stop("result-abandoned");
    await app.act("play-again", "question");
    await climb(app, 3);
    await useLifeline(app, "time");
    await stop("question-clock");
    await climb(app, 7);
    await stop("result-won");
  },

  async tele(launch, stop) {
    const app = await launch({ settings: QUICK });
    await startGame(app, "tele");
    await stop("question-tele");
    await climb(app, 4);
    await answer(app);
    await stop("safety-net");
    await goOn(app);
    await useLifeline(app, "friend");
    await useLifeline(app, "audience");
    await stop("friend-and-audience");
    await app.click(`[data-answer=${await letterFor(app, false)}]`);
    await app.waitFor("[data-action=confirm]");
    await stop("final-answer");
    await verdict(app);
    await stop("wrong-answer");
    await goOn(app);
    await stop("result-missed");
    await app.act("play-again", "question");
    await app.kill();
    await launch({ folder: app.folder, settings: { ...QUICK, player_name: "W".repeat(30) } });
    await stop("menu-resume");
  },

  async extremes(launch, stop, desktop) {
    const folder = desktop.folder();
    const short = (_, index) => ({
      text: `¿Cuánto es ${index} más uno?`,
      options: [1, 2, 3, 4].map((more) => `${index + more}`),
      answer: "A",
    });
    const pack = writePack(folder, "Historia de cuarto curso, segundo trimestre", [
      wordy(1, 300, 170),
      wordy(2, 500, 200),
      ...Array.from({ length: 19 }, short),
    ]);
    const tiny = writePack(folder, "Repaso", Array.from({ length: 4 }, short));
    const rungs = Array.from({ length: 20 }, (_, index) => ({
      amount: `${999_999_980 + index}`,
      net: index % 5 === 4,
    }));
    const lifelines = ["fifty", "time", "friend", "audience", "swap"];
    const custom = {
      base: "tele",
      length: "20",
      order: "as_in_pack",
      seconds: "120",
      lifelines,
      for_points: false,
      unit: "W".repeat(12),
      rungs,
    };
    const app = await launch({
      folder,
      settings: { ...QUICK, player_name: LONG_NAME, packs: [tiny], custom },
    });
    await app.act("new-game", "name");
    await stop("name-small-pack");
    await app.click(`[value="${tiny}"]`);
    await app.click(`[value="${pack}"]`);
    await app.click("[data-mode=personalizada]");
    await app.act("start", "question");
    await useLifeline(app, "friend");
    await useLifeline(app, "audience");
    await stop("long-question");
    await answer(app);
    await stop("long-explanation");
    await goOn(app);
    await stop("longest-question", { mayScroll: true });
    await app.act("walk-away");
    await app.click("dialog [data-action=confirm]");
    await app.waitFor("[data-state=right]");
    await stop("walked-away", { mayScroll: true });
    await goOn(app);
    await stop("result-walked-away");
    await app.press(Key.ESCAPE);
    await app.act("ranking", "ranking");
    await stop("ranking-custom");
  },

  async records(launch, stop) {
    const first = await launch({ settings: QUICK });
    await startGame(first);
    await first.kill();
    fillRanking(first.folder, 37);
    fillRanking(first.folder, 37, { mode: "millon", step: 100_000, unit: "$" });
    const app = await launch({ folder: first.folder });
    await app.waitFor(".notice");
    await stop("notice");
    await app.act("dismiss");
    await app.act("ranking", "ranking");
    await stop("ranking-full");
    await app.click("[data-mode=millon]");
    await app.waitForText("[data-field=result]", "1 000 000 $");
    await stop("ranking-millions");
  },
};

/** Walks one leg, calling `visit(app, name, options)` at each stop. */
export async function walk(desktop, leg, visit) {
  let app;
  const launch = async (options) => {
    app = await launchApp(desktop, options);
    return app;
  };
  const stop = async (name, options = {}) => {
    if (!options.isStaged) await app.hurry();
    await app.settle();
    await visit(app, name, options);
  };
  try {
    await LEGS[leg](launch, stop, desktop);
  } finally {
    await app?.kill();
  }
}

// A past for the players of a data folder, written straight into its database.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BUILT_IN } from "./player.js";

/** The app must have made its database. */
export function runSql(folder, sql) {
  const options = { input: `.timeout 10000\n${sql}`, encoding: "utf8" };
  return execFileSync("sqlite3", ["-bail", join(folder, "records.sqlite")], options);
}

/** Moves all that has been played so many days into the past. */
export function age(folder, days) {
  runSql(
    folder,
    `UPDATE answers SET answered_at = unixepoch(answered_at, 'unixepoch', 'localtime', '-${days} days', 'utc');
     UPDATE results SET day = day - ${days},
       finished_at = unixepoch(finished_at, 'unixepoch', 'localtime', '-${days} days', 'utc');`,
  );
}

/** As `Question::fingerprint` works it out, so that invented answers are to real questions. */
function fingerprint({ text, options, answer }) {
  const bytes = options.map((option) => Buffer.from(option));
  const right = bytes["ABCD".indexOf(answer)];
  let hash = 0xcbf29ce484222325n;
  for (const part of [Buffer.from(text), [], right, ...bytes.sort(Buffer.compare)])
    for (const byte of [...part, 0xff])
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return BigInt.asIntN(64, hash);
}

const quoted = (text) => `'${text.replaceAll("'", "''")}'`;

/**
 * Invents games of ten answers to the general pack over the last 200 days, dealt in turn to the
 * players, who miss more at the higher levels and less as time goes by.
 */
export function fillAnswers(folder, answers, players = ["Lucía"]) {
  const bank = BUILT_IN.filter(({ id }) => id.startsWith("gen-"));
  const rows = bank.map(
    (one, place) => `(${place}, ${fingerprint(one)}, ${quoted(JSON.stringify(one))}, ${one.level})`,
  );
  runSql(
    folder,
    `PRAGMA cache_size = -200000;
     BEGIN;
     CREATE TEMP TABLE bank (place INTEGER PRIMARY KEY, fingerprint, content, level);
     INSERT INTO bank VALUES ${rows};
     CREATE TEMP TABLE invented AS
     WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ${answers})
     SELECT n, 'invented' || (n / 10) AS game, fingerprint, content,
            ${quoted(JSON.stringify(players))} ->> (n / 10 % ${players.length}) AS player,
            n * n % 1009 % 100 >= 15 + 5 * level - 25 * n / ${answers} AS hit,
            unixepoch() - 86400 * (1 + 200 * (${answers} - n) / ${answers}) AS at
     FROM counter JOIN bank ON place = n * 911 % ${bank.length};
     INSERT OR IGNORE INTO questions SELECT fingerprint, content FROM invented WHERE n < ${bank.length};
     INSERT INTO answers (game, seat, turn, player, question, pack, verdict, lifelines, answered_at)
     SELECT game, 0, 1 + n % 10, player, fingerprint, 'general', iif(hit, 'right', 'timed_out'), '[]', at
     FROM invented ORDER BY n;
     INSERT INTO results (game, mode, player, player_folded, reached, right_answers, length, score,
                          unit, merit, packs, pack_names, finished_at)
     SELECT game, 'contrarreloj', player, lower(player), 10, sum(hit), 10, 100 * sum(hit), 'puntos',
            100001000 * sum(hit) + 10, '["general"]', 'Cultura general', max(at)
     FROM invented GROUP BY n / 10;
     COMMIT;`,
  );
}

// Matches that have been played, written straight into a data folder's database.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./app.js";
import { runSql } from "./history.js";
import { writePack } from "./player.js";

const worked = (file) => readFileSync(join(PROJECT, "tests/worked-class", file), "utf8");

export const FIGURES = JSON.parse(worked("figures.json"));

/** The worked class of 28 as the group "6.º B", and the pack that it played. */
export function addWorkedClass(folder) {
  const group = "INSERT INTO match_choices VALUES ('clase', '6.º B', '{}');";
  const sql = `BEGIN; ${worked("class.sql")} ${group} COMMIT; SELECT content FROM asked;`;
  const questions = runSql(folder, sql).trim().split("\n");
  const parsed = questions.map((question) => JSON.parse(question));
  return writePack(folder, "Ciencias de 6.º", parsed, 2);
}

/** A match with every outcome, whose most missed questions have very long texts. */
export function addLargeMatch(folder, seats, questions) {
  const count = (name, last) =>
    `${name}(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ${name} WHERE n < ${last})`;
  const counters = `WITH RECURSIVE ${count("seats", seats)}, ${count("turns", questions)}`;
  const words = (times) => `replace(printf('%.*c', ${times}, 'x'), 'x', ' palabra')`;
  runSql(
    folder,
    `BEGIN;
     ${counters} INSERT INTO questions
     SELECT n, json_object('id', 'q' || n, 'text', '¿Pregunta ' || n || ${words("n % 5 * 8")} || '?',
       'category', 'Tema ' || (n % 12), 'answer', 'A',
       'options', json_array('Sí' || ${words("n % 5 * 3")}, 'No', 'Tal vez', 'Nunca'))
     FROM turns;
     ${counters} INSERT INTO answers (game, seat, turn, player, question, pack, chosen, verdict, lifelines, answered_at)
     SELECT 'grande', seat, turn, 'Jugador ' || seat, turn, 'grande.json',
       CASE WHEN luck < 5 THEN NULL WHEN luck < hard THEN 'No' ELSE content ->> '$.options[0]' END,
       CASE WHEN turn = 7 THEN 'annulled' WHEN luck < 5 THEN 'unanswered' WHEN luck < hard THEN 'wrong' ELSE 'right' END,
       '[]', 1780000000
     FROM (SELECT seats.n AS seat, turns.n AS turn, (seats.n * 31 + turns.n * 17) * (seats.n + turns.n) % 101 AS luck,
             20 + turns.n % 5 * 12 AS hard FROM turns, seats)
     JOIN questions ON fingerprint = turn WHERE seat % 9 OR turn > 4;
     INSERT INTO matches VALUES (NULL, 'grande', 'todos', '[]', 'puntos', 'Concurso del centro', 1779900000);
     INSERT INTO match_seats
     SELECT game, seat, player, lower(player), rank() OVER (ORDER BY hits DESC), 987 * hits, hits
     FROM (SELECT *, sum(verdict = 'right') AS hits FROM answers WHERE game = 'grande' GROUP BY seat);
     COMMIT;`,
  );
}

/** From the menu to the list of matches. */
export async function listMatches(app) {
  await app.act("ranking", "ranking");
  await app.act("matches");
  await app.waitFor(".past-matches");
}

export async function openSection(app, section, awaited) {
  await app.click(`[data-section=${section}]`);
  await app.waitFor(awaited);
}

-- A class of 28 that has played ten questions. Zoe arrived for the fourth, the sixth was annulled,
-- and a 29th seat was removed. figures.json has what its report must say, counted from the letters
-- below with none of the game's code.

CREATE TEMP TABLE asked (turn, fingerprint, content);
INSERT INTO asked VALUES
    (1, -4545052852675428214, '{"id": "q1", "category": "Seres vivos", "text": "¿Qué gas toman las plantas para hacer la fotosíntesis?", "options": ["Dióxido de carbono", "Oxígeno", "Nitrógeno", "Hidrógeno"], "answer": "A"}'),
    (2, -3193040561736869038, '{"id": "q2", "category": "El universo", "text": "¿Cuál es el planeta más cercano al Sol?", "options": ["La Tierra", "Mercurio", "Venus", "Marte"], "answer": "B"}'),
    (3, -1064699589403364011, '{"id": "q3", "category": "El universo", "text": "¿Por qué hay estaciones del año?", "options": ["Por las fases de la Luna", "Por las manchas solares", "Por la inclinación del eje de la Tierra", "Porque cambia la distancia al Sol"], "answer": "C"}'),
    (4, -3071276765139573988, '{"id": "q4", "category": "Fracciones", "text": "¿Cuánto es $\\frac{1}{2} + \\frac{1}{3}$?", "options": ["$\\frac{2}{5}$", "$\\frac{1}{6}$", "$\\frac{2}{3}$", "$\\frac{5}{6}$"], "answer": "D", "markup": true}'),
    (5, -3416110990698258684, '{"id": "q5", "category": "Seres vivos", "text": "¿Las ballenas son peces?", "options": ["Falso", "Verdadero"], "answer": "A"}'),
    (6, -3488145392263037915, '{"id": "q6", "category": "El universo", "text": "¿Cuántas lunas tiene Júpiter?", "options": ["12", "95", "79", "67"], "answer": "B"}'),
    (7, -8186769015492863007, '{"id": "q7", "category": "Cálculo", "text": "=2+3*4, en una hoja de cálculo, da…", "options": ["=24", "1/2", "14", "20"], "answer": "C"}'),
    (8, 563069434654356110, '{"id": "q8", "category": "Seres vivos", "text": "¿Qué órgano produce la insulina?", "options": ["El hígado", "El riñón", "El bazo", "El páncreas"], "answer": "D"}'),
    (9, 4912117148720074366, '{"id": "q9", "category": "La materia", "text": "¿A cuántos grados hierve el agua al nivel del mar?", "options": ["100 °C", "90 °C", "120 °C", "80 °C"], "answer": "A"}'),
    (10, 6911445766625648044, '{"id": "q10", "category": "La materia", "text": "¿Qué pesa más, un litro de agua o un litro de aceite?", "options": ["El de agua", "El de aceite", "Pesan lo mismo"], "answer": "A"}');

-- "a" is the right option, and "b" to "d" are those that follow it, going round.
-- "-" is no answer, and "." was not there.
CREATE TEMP TABLE class (seat, replies, player, player_key);
INSERT INTO class VALUES
    (0, 'babbbbabac', 'Lucía', 'lucia'),
    (1, 'aaababaaca', 'Mateo', 'mateo'),
    (2, 'babbbbabac', 'Álvaro', 'alvaro'),
    (3, 'aaba-bacaa', 'Sofía', 'sofia'),
    (4, 'aaabaa-aac', 'Hugo', 'hugo'),
    (5, 'aabaacadac', 'Martina', 'martina'),
    (6, 'aabbabacaa', 'Ñusta', 'nusta'),
    (7, 'baadbcbdac', 'Nuria', 'nuria'),
    (8, 'cacaacaa-a', 'Daniel', 'daniel'),
    (9, 'aabab-ddac', 'Valeria', 'valeria'),
    (10, 'aabd-bbcab', 'Íker', 'iker'),
    (11, 'babaabbaac', 'Ximena', 'ximena'),
    (12, 'aabaaaabaa', 'Pablo', 'pablo'),
    (13, 'aabbadabcc', 'Camila', 'camila'),
    (14, 'aadaacaaaa', 'Omar', 'omar'),
    (15, 'bacaacdbaa', '李明', '李明'),
    (16, 'aabbbdcaac', '=1+1', '=1+1'),
    (17, 'aabbbdaaca', '007', '007'),
    (18, 'aaa-baaaaa', 'Elena', 'elena'),
    (19, '-ababbadaa', 'Bruno', 'bruno'),
    (20, 'babbadabaa', 'Carla', 'carla'),
    (21, 'aabbacccac', 'Diego', 'diego'),
    (22, '-adabdbbaa', 'Irene', 'irene'),
    (23, 'babbacaac-', 'Javier', 'javier'),
    (24, '-aaaabaaaa', 'María de los Ángeles Wamba Mow', 'maria de los angeles wamba mow'),
    (25, 'aabaabadaa', 'Renata', 'renata'),
    (26, 'aadbbaaaac', 'Tomás', 'tomas'),
    (27, '...-aaaaaa', 'Zoe', 'zoe'),
    (28, 'bbbbb.....', 'Intruso', 'intruso');

INSERT INTO questions (fingerprint, content) SELECT fingerprint, content FROM asked;

INSERT INTO answers (game, seat, turn, player, question, pack, chosen, verdict, milliseconds, lifelines, answered_at)
SELECT 'clase', seat, turn, player, fingerprint, 'ciencias.json',
    iif(reply = '-', NULL, content -> 'options' ->> (
        (instr('ABCD', content ->> 'answer') + instr('abcd', reply) - 2) % json_array_length(content, '$.options'))),
    CASE WHEN turn = 6 THEN 'annulled' WHEN reply = 'a' THEN 'right' WHEN reply = '-' THEN 'unanswered' ELSE 'wrong' END,
    iif(reply = '-', NULL, 1000 * turn + 250 * seat), '[]', 1780000000
FROM (SELECT *, substr(replies, turn, 1) AS reply FROM asked, class)
WHERE reply <> '.' ORDER BY turn, seat;

INSERT INTO matches (game, format, company, unit, pack_names, finished_at)
VALUES ('clase', 'todos', '[]', 'puntos', 'Ciencias de 6.º', 1780000000);

INSERT INTO match_seats (game, seat, player, player_key, place, score, right_answers)
SELECT 'clase', seat, player, player_key, rank() OVER (ORDER BY hits DESC), 100 * hits, hits
FROM (SELECT *, (SELECT count(*) FROM answers WHERE game = 'clase' AND seat = class.seat AND verdict = 'right') AS hits FROM class)
WHERE player <> 'Intruso';

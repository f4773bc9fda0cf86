-- The rules of a Personalizada as JSON, so that games with the same ones can be compared.
ALTER TABLE results ADD COLUMN rules TEXT;
CREATE INDEX results_by_rules ON results (rules, packs) WHERE rules NOT NULL;

-- Practice has the mode 'repaso' and the daily challenge 'reto', which no ranking lists.
-- This is the challenge's date, in days since 1970.
ALTER TABLE results ADD COLUMN day INTEGER;
CREATE INDEX results_by_day ON results (day) WHERE day NOT NULL;
CREATE INDEX results_by_player ON results (player, mode, merit DESC, id);

-- Both hold every column that is read through them.
CREATE INDEX answers_by_player ON answers (player, id, verdict, answered_at);
CREATE INDEX answers_to_revise ON answers (player, question, id, verdict, answered_at);

-- A row each time that one is earned, so that it outlives the first game that earned it.
CREATE TABLE achievements (
    game TEXT NOT NULL,
    achievement TEXT NOT NULL,
    player TEXT NOT NULL,
    -- Seconds since 1970.
    won_at INTEGER NOT NULL,
    PRIMARY KEY (game, achievement)
) STRICT, WITHOUT ROWID;
CREATE INDEX achievements_by_player ON achievements (player, achievement, won_at);

CREATE TRIGGER forget_achievements AFTER DELETE ON results BEGIN
    DELETE FROM achievements WHERE game = old.game;
END;

-- Three tallies, so that a player's progress opens as fast after years as after a week. Only the
-- triggers below write them, and a row goes when there is nothing left for it to count.
CREATE TABLE player_tallies (
    player TEXT PRIMARY KEY,
    games INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    answers INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Only of answers that were right, wrong or too late. '' and 0 stand for no category and no level.
CREATE TABLE topic_tallies (
    player TEXT NOT NULL,
    category TEXT NOT NULL,
    level INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    right_answers INTEGER NOT NULL,
    PRIMARY KEY (player, category, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE seen_questions (
    player TEXT NOT NULL,
    question INTEGER NOT NULL,
    pack TEXT NOT NULL,
    answers INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    PRIMARY KEY (player, question, pack)
) STRICT, WITHOUT ROWID;

-- SQLite has no procedures, so these two views stand in: inserting a row adds it to the tallies.
CREATE VIEW tally_player (player, games, matches, answers) AS SELECT '', 0, 0, 0 WHERE false;
CREATE TRIGGER run_tally_player INSTEAD OF INSERT ON tally_player BEGIN
    INSERT INTO player_tallies VALUES (new.player, new.games, new.matches, new.answers)
    ON CONFLICT DO UPDATE SET
        games = games + new.games, matches = matches + new.matches, answers = answers + new.answers;
    DELETE FROM player_tallies WHERE player = new.player AND games + matches + answers = 0;
END;

CREATE VIEW tally_answer (player, question, pack, verdict, times) AS
SELECT '', 0, '', '', 0 WHERE false;
CREATE TRIGGER run_tally_answer INSTEAD OF INSERT ON tally_answer BEGIN
    INSERT INTO tally_player VALUES (new.player, 0, 0, new.times);

    INSERT INTO seen_questions VALUES (
        new.player, new.question, new.pack, new.times,
        new.times * (new.verdict IN ('wrong', 'timed_out'))
    )
    ON CONFLICT DO UPDATE SET answers = answers + new.times, misses = misses + excluded.misses;
    DELETE FROM seen_questions
    WHERE (player, question, pack) = (new.player, new.question, new.pack) AND answers = 0;

    INSERT INTO topic_tallies
    SELECT new.player, coalesce(content ->> 'category', ''), coalesce(content ->> 'level', 0),
           new.times, new.times * (new.verdict = 'right')
    FROM questions
    WHERE fingerprint = new.question AND new.verdict IN ('right', 'wrong', 'timed_out')
    ON CONFLICT DO UPDATE SET
        asked = asked + new.times, right_answers = right_answers + excluded.right_answers;
END;

CREATE TRIGGER drop_empty_topic AFTER UPDATE ON topic_tallies WHEN new.asked = 0 BEGIN
    DELETE FROM topic_tallies WHERE (player, category, level) = (new.player, new.category, new.level);
END;

CREATE TRIGGER tally_new_answer AFTER INSERT ON answers BEGIN
    INSERT INTO tally_answer VALUES (new.player, new.question, new.pack, new.verdict, 1);
END;
CREATE TRIGGER tally_changed_answer AFTER UPDATE OF player, verdict ON answers
WHEN (old.player, old.verdict) <> (new.player, new.verdict) BEGIN
    INSERT INTO tally_answer VALUES (old.player, old.question, old.pack, old.verdict, -1);
    INSERT INTO tally_answer VALUES (new.player, new.question, new.pack, new.verdict, 1);
END;
-- Before, since its question may go with it.
CREATE TRIGGER tally_deleted_answer BEFORE DELETE ON answers BEGIN
    INSERT INTO tally_answer VALUES (old.player, old.question, old.pack, old.verdict, -1);
END;

CREATE TRIGGER tally_new_result AFTER INSERT ON results WHEN new.mode <> 'repaso' BEGIN
    INSERT INTO tally_player VALUES (new.player, 1, 0, 0);
END;
CREATE TRIGGER tally_renamed_result AFTER UPDATE OF player ON results WHEN new.mode <> 'repaso' BEGIN
    INSERT INTO tally_player VALUES (old.player, -1, 0, 0), (new.player, 1, 0, 0);
END;
CREATE TRIGGER tally_deleted_result AFTER DELETE ON results WHEN old.mode <> 'repaso' BEGIN
    INSERT INTO tally_player VALUES (old.player, -1, 0, 0);
END;

CREATE TRIGGER tally_new_seat AFTER INSERT ON match_seats BEGIN
    INSERT INTO tally_player VALUES (new.player, 0, 1, 0);
END;
CREATE TRIGGER tally_renamed_seat AFTER UPDATE OF player ON match_seats BEGIN
    INSERT INTO tally_player VALUES (old.player, 0, -1, 0), (new.player, 0, 1, 0);
END;
CREATE TRIGGER tally_deleted_seat AFTER DELETE ON match_seats BEGIN
    INSERT INTO tally_player VALUES (old.player, 0, -1, 0);
END;

-- What was played before this migration counts too.
INSERT INTO tally_answer
SELECT player, question, pack, verdict, count(*) FROM answers GROUP BY 1, 2, 3, 4;
INSERT INTO tally_player SELECT player, count(*), 0, 0 FROM results GROUP BY 1;
INSERT INTO tally_player SELECT player, 0, count(*), 0 FROM match_seats GROUP BY 1;
INSERT INTO achievements
SELECT game, iif(mode = 'contrarreloj', 'thousand', mode), player, finished_at FROM results
WHERE right_answers = length
    AND (mode IN ('escalera', 'millon', 'tele') OR (mode, score) = ('contrarreloj', 1000));

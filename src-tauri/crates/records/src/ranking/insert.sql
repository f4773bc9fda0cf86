-- Not ON CONFLICT, which would use up an id: the highest id given marks the last game.
INSERT INTO results (
    game, mode, player, player_folded, reached, right_answers, length,
    score, unit, merit, packs, pack_names, finished_at, rules, day
) SELECT
    :game, :mode, :player, :player_folded, :reached, :right_answers, :length,
    :score, :unit, :merit, :packs, :pack_names, :finished_at, :rules, :day
WHERE NOT EXISTS (SELECT 1 FROM results WHERE game = :game)

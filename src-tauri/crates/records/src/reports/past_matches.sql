SELECT
    id, game, format, unit, pack_names,
    coalesce(group_name, '') AS group_name,
    strftime('%d/%m/%Y %H:%M', finished_at, 'unixepoch', 'localtime') AS date,
    (SELECT count(*) FROM match_seats WHERE game = matches.game) AS seats,
    (SELECT json_group_array(player) FROM match_seats WHERE game = matches.game AND place = 1) AS winners
FROM matches LEFT JOIN match_choices USING (game)

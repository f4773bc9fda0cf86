-- ?1 is the company, and ?2 the end of match ?4. An evening is the twelve hours up to it.
SELECT unit, sum(score), sum(place = 1), count(*)
FROM matches JOIN match_seats USING (game) LEFT JOIN match_choices USING (game)
WHERE company = ?1 AND player_key = ?3 AND finished_at BETWEEN ?2 - 12 * 3600 AND ?2
    -- Each group has its own "Equipo 1".
    AND coalesce(group_name, '') = coalesce((SELECT group_name FROM match_choices WHERE game = ?4), '')
GROUP BY unit
ORDER BY min(id)

-- Each deletion: how many games, their mode or format and, of one of them, whose it was and when.
SELECT deletion, count(*), kind, who, strftime('%d/%m/%Y %H:%M', finished_at, 'unixepoch', 'localtime')
FROM (
    SELECT deletion, mode AS kind, player AS who, finished_at FROM bin_results
    UNION ALL
    SELECT deletion, format, coalesce(nullif(group_name, ''), pack_names), finished_at
    FROM bin_matches LEFT JOIN bin_match_choices USING (deletion, game)
)
GROUP BY deletion
ORDER BY deletion DESC

-- What each match was set up with, from its start: for its rematch, and the group in its report.
CREATE TABLE match_choices (
    game TEXT PRIMARY KEY,
    -- Empty if none was named.
    group_name TEXT NOT NULL,
    -- JSON.
    choice TEXT NOT NULL
) STRICT;

CREATE TABLE setups (
    -- 'game' or 'match'.
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- Lower case, without accents and with single spaces.
    name_key TEXT NOT NULL,
    -- JSON.
    choice TEXT NOT NULL,
    PRIMARY KEY (kind, name_key)
) STRICT;

-- The room of a saved match, as JSON: its address, its code, and its guests with their tokens.
CREATE TABLE saved_match_rooms (
    game TEXT PRIMARY KEY REFERENCES saved_matches ON DELETE CASCADE,
    room TEXT NOT NULL
) STRICT;

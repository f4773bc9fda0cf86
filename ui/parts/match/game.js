// The game that one seat is playing, in the formats that have one.

/** @param {import("rust").MatchView} view */
export const gameOf = ({ turns, programme }) => turns?.game ?? programme?.chair?.game ?? null;

// Written from the Rust types by tests/commands/bindings.rs. Do not edit.

/**
 * Stored by these names, so none is ever renamed.
 */
export type Achievement = "safety_net" | "lightning" | "last_second" | "own_mind" | "all_rounder" | "top_level" | "all_or_nothing" | "timely_exit" | "lesson" | "perfect_day" | "hard_way" | "thousand" | "escalera" | "tele" | "millon";

export type Action = { "kind": "presenting" } | { "kind": "shown" } | { "kind": "answer", letter: Letter, } | { "kind": "confirm" } | { "kind": "reconsider" } | { "kind": "lifeline", lifeline: Lifeline, } | { "kind": "continue" } | { "kind": "walk_away" } | { "kind": "abandon" } | { "kind": "time_out" };

/**
 * What the friend says.
 */
export type Advice = { friend: string, suggestion: Letter, confidence: Confidence, words: string, };

export type Amending = { "outcome": "amended", summary: ImportSummary, } | { "outcome": "faulty", field: DraftField, message: string, };

export type AnswerState = "open" | "removed" | "chosen" | "right" | "wrong";

export type AnswerView = { letter: Letter, text: string, markup?: Markup, state: AnswerState, };

export type Badge = { id: Achievement, title: string, how: string, 
/**
 * The date on which it was first won, if it has been.
 */
won: string | null, };

/**
 * Where the staging of a question stands.
 */
export type Beat = "question" | "suspense" | "verdict" | "over";

export type Best = { 
/**
 * Its entry in the ranking.
 */
id: number, mode: Mode, score: number, unit: string, date: string, };

export type BoardView = { category: string | null, question: string, question_markup?: Markup, picture: Picture | null, 
/**
 * Two to four.
 */
answers: Array<AnswerView>, };

export type CategoryCount = { name: string, questions: number, };

export type ChairView = { seat: number, game: GameView, 
/**
 * The seats that play along on this question, any of which can be called.
 */
audience: Array<number>, answered: Array<number>, 
/**
 * For each answer, once it is revealed.
 */
votes: Array<number> | null, 
/**
 * The seat that is being called.
 */
friend: number | null, 
/**
 * A lifeline that nobody answered.
 */
given_back: Lifeline | null, };

export type ChallengeResult = { 
/**
 * What `game_review` takes.
 */
id: number, player: string, right_answers: number, 
/**
 * Whether each question was answered rightly.
 */
marks: Array<boolean>, };

export type Cheque = { payee: string, amount: number, unit: string, 
/**
 * "un millón de euros".
 */
in_words: string, 
/**
 * The mode or the format that it was won in.
 */
title: string, };

/**
 * What a choice would play, or why it cannot be played.
 */
export type ChoiceCheck = { 
/**
 * None while there are faults.
 */
rules: RulesInfo | null, faults: Array<FieldFault>, 
/**
 * Whether the custom ladder's safety nets would make a difference.
 */
uses_nets: boolean, 
/**
 * What the custom form shows, also for rules that have no cost of their own.
 */
lifeline_cost: LifelineCost, shortage: Shortage | null, 
/**
 * Of the chosen packs, in alphabetical order.
 */
categories: Array<CategoryCount>, };

/**
 * An absent guest whose seat another device is asking for.
 */
export type ClaimView = { id: GuestId, name: string, };

export type ClockView = { 
/**
 * Whole seconds left, rounded up.
 */
seconds: number, remaining_ms: number, allowed_ms: number, running: boolean, };

export type ColumnRole = "ignored" | "question" | "passage" | "code" | "option" | "options" | "key" | "right_option" | "mark" | "level" | "category" | "explanation" | "keep_order" | "markup" | "image" | "id";

export type CommandError = { kind: ErrorKind, 
/**
 * In Spanish, for the player.
 */
message: string, };

export type Confidence = "sure" | "likely" | "torn" | "guessing";

/**
 * What a page can tell the show.
 */
export type Cue = { "kind": "skip" } | { "kind": "hold" } | { "kind": "release" } | { "kind": "pause" } | { "kind": "resume" } | Action;

export type CustomField = "length" | "seconds" | "lifelines" | "points_cost" | "ladder_cost" | "unit" | "play_on" | { "rung": number };

/**
 * Numbers stay as typed, so that a wrong one can be answered beside its field. Fields that
 * are switched off keep their values for when they are switched on again.
 */
export type CustomRules = { 
/**
 * Gives what a miss leaves, walking away and confirmation.
 */
base: Mode, whole_pack: boolean, length: string, order: Order, 
/**
 * Counts only where questions are picked by level.
 */
difficulty: Difficulty, timed: boolean, seconds: string, lifelines: Array<Lifeline>, 
/**
 * Rules without one have the cost of their `base`, whatever they are played for.
 */
lifeline_cost: LifelineCost | null, for_points: boolean, unit: string, 
/**
 * One for each possible question; only the first `length` count.
 */
rungs: Array<RungForm>, play_on: boolean, 
/**
 * Only questions of these categories are drawn; empty means all.
 */
categories: Array<string>, };

/**
 * A file that could not be loaded. It is left as it is.
 */
export type DamagedPack = { file: string, message: string, };

/**
 * A date on the player's own calendar, counted from 1 January 1970.
 */
export type Day = number;

export type Deleted = { deletion: Deletion, title: string, };

export type Deletion = { "kind": "games", "id": number } | { "kind": "pack", "id": string };

/**
 * The levels that a seat's questions are spread over.
 */
export type Difficulty = "easy" | "normal" | "hard";

/**
 * The part of a draft that a fault is about, so that the editor can point at it.
 */
export type DraftField = { "name": "text" } | { "name": "option", index: number, } | { "name": "answer" } | { "name": "level" } | { "name": "category" } | { "name": "explanation" } | { "name": "picture" };

export type Ending = "won" | "completed" | "missed" | "timed_out" | "walked_away" | "abandoned";

/**
 * How long each part has the stage to itself.
 */
export type Entrance = { prize_ms: number, question_ms: number, option_ms: number, };

export type ErrorKind = "refused" | "name" | "choice" | "pack" | "import" | "room" | "locked" | "pin" | "storage" | "internal";

export type Evening = { matches: number, 
/**
 * Most wins first.
 */
seats: Array<EveningTotal>, };

export type EveningTotal = { seat: number, 
/**
 * A shared first place counts for each.
 */
wins: number, 
/**
 * Points and prizes do not add up, so there is a sum for each unit.
 */
scores: Array<[number, string]>, };

/**
 * Someone whom the host removed, and may readmit.
 */
export type ExpelledView = { id: GuestId, name: string, 
/**
 * Their device cannot join again under another name.
 */
barred: boolean, };

export type ExportFormat = "millonario" | "pack" | "xlsx" | "csv" | "moodle_xml" | "gift" | "aiken";

export type ExportLosses = { format: ExportFormat, 
/**
 * How many would be written.
 */
questions: number, 
/**
 * A sentence for each kind of loss.
 */
losses: Array<string>, };

export type FieldFault = { field: CustomField, message: string, };

/**
 * A file being dragged over the window. Its path stays in Rust.
 */
export type FileDrag = "over" | "left" | "dropped" | "dropped_several";

export type FormatInfo = { id: MatchFormat, title: string, 
/**
 * Of those that have no device.
 */
most_seats: number, takes_phones: boolean, 
/**
 * Its default rules.
 */
sentences: Array<string>, };

export type GameChoice = { mode: Mode, packs: Array<string>, 
/**
 * Read only by a mode with no rules of its own.
 */
custom?: CustomRules, 
/**
 * Takes up the [`Shortage`]'s offer, if there is one.
 */
fitted?: boolean, };

export type GameView = { 
/**
 * With `turn`, what an action must name.
 */
id: string, turn: number, player: string, mode: Mode, purpose: Purpose, 
/**
 * Of the mode, or of the purpose that takes its place.
 */
title: string, pace: Pace, 
/**
 * The question on screen, from 1.
 */
number: number, length: number, 
/**
 * How far the stakes have risen, from 1 to 3, for the lights and the music.
 */
tension: number, staging: Staging, 
/**
 * Whether its entrance is still going on, which `shown` ends.
 */
entering: boolean, 
/**
 * Whether `presenting` would keep the clock from starting.
 */
clock_waits: boolean, clock: ClockView | null, lifelines: Array<LifelineView>, lifeline_cost: number, 
/**
 * What the lifelines used so far have taken from the score.
 */
spent: number, friend: Advice | null, 
/**
 * A percentage for each answer.
 */
audience: Array<number> | null, score: number, unit: string, ladder: Array<RungView>, 
/**
 * None once the game is over.
 */
outlook: Outlook | null, 
/**
 * None while the question is open.
 */
reveal: Reveal | null, 
/**
 * None until the game is over.
 */
outcome: Outcome | null, category: string | null, question: string, question_markup?: Markup, picture: Picture | null, 
/**
 * Two to four.
 */
answers: Array<AnswerView>, };

export type GuestId = number;

export type GuestView = { id: GuestId, name: string, connected: boolean, };

/**
 * A question that was swapped, annulled or left unanswered does not count as asked.
 */
export type Hits = { right: number, asked: number, percent: number, };

export type ImportColumn = { 
/**
 * "Columna C" when the file gives none.
 */
header: string, 
/**
 * Its first value.
 */
sample: string, role: ColumnRole, };

/**
 * The user's answers to a preview. What is left out is worked out from the file.
 */
export type ImportOptions = { key?: KeyChoice | null, 
/**
 * The `key` chosen before `columns` changed. It holds only if it still fits.
 */
earlier_key?: KeyChoice | null, 
/**
 * A role for each of [`ImportPreview::columns`].
 */
columns?: Array<ColumnRole> | null, 
/**
 * A position in [`ImportPreview::sheets`].
 */
sheet?: number | null, 
/**
 * The pack format that the questions must fit. By default a pack's own, and otherwise 1.
 */
format?: 1 | 2, };

export type ImportOrigin = { "kind": "dialog" } | { "kind": "dropped" } | { "kind": "opened" } | { "kind": "pasted", text: string, 
/**
 * The same with its styles, if the clipboard had them.
 */
html?: string, };

export type ImportSummary = { format: string, 
/**
 * The format in plain words.
 */
read_as: string, 
/**
 * A name to suggest for the pack.
 */
name: string | null, questions: number, skipped: number, notes: number, first_warning: Remark | null, key: KeyChoice | null, 
/**
 * Whether nothing can be listed until one of `key_candidates` is chosen.
 */
needs_key: boolean, key_candidates: Array<KeyCandidate>, columns: Array<ImportColumn>, sheets: Array<string>, sheet: number | null, };

export type ImportTarget = { "kind": "new", name: string, } | { "kind": "existing", pack: string, 
/**
 * Whether a changed question takes the place of its earlier version.
 */
updates?: boolean, };

/**
 * One reading of an ambiguous key, and its effect.
 */
export type KeyCandidate = { key: KeyChoice, label: string, 
/**
 * How many questions it would import.
 */
playable: number, 
/**
 * A few of them, from among those on which the candidates disagree.
 */
examples: Array<Question>, };

/**
 * A way to read the key: what a file gives to tell which option is right.
 */
export type KeyChoice = "letter" | "from_0" | "from_1" | "text" | "first";

/**
 * A question with its right answer lit, and its explanation.
 */
export type KeyView = { reveal: Reveal, category: string | null, question: string, question_markup?: Markup, picture: Picture | null, 
/**
 * Two to four.
 */
answers: Array<AnswerView>, };

/**
 * One of the answers of a question.
 */
export type Letter = "A" | "B" | "C" | "D";

export type Lifeline = "fifty" | "time" | "friend" | "audience" | "swap";

/**
 * One for each kind of stakes, since 100 points are not 100 sweets.
 */
export type LifelineCost = { for_points: string, with_ladder: string, };

export type LifelineView = { lifeline: Lifeline, used: boolean, usable: boolean, 
/**
 * Why it is of no use on this question, though it has not been spent.
 */
obstacle: string | null, };

export type ListedQuestion = { id: string, 
/**
 * Its place in the pack, from 1.
 */
number: number, text: string, picture?: Picture, options: Array<string>, 
/**
 * The trees of its texts, when those are markup.
 */
trees?: QuestionMarkup, 
/**
 * None, like the explanation, while it is withheld.
 */
answer: Letter | null, explanation: string | null, level: number | null, category: string | null, keep_order: boolean, 
/**
 * Whether an option, by referring to others, fixes the order whatever was asked.
 */
refers_to_options: boolean, 
/**
 * By "No volver a mostrar".
 */
hidden: boolean, };

export type Lobby = { packs: Array<PackInfo>, settings: Settings, modes: Array<ModeInfo>, formats: Array<FormatInfo>, unfinished: UnfinishedGame | null, unfinished_match: UnfinishedMatch | null, room_is_open: boolean, version: string, data_folder: string, };

export type LockState = "no_pin" | "closed" | "open";

export type Markup = { nodes: Array<MarkupNode>, 
/**
 * In Spanish words, for a screen reader or a voice.
 */
spoken: string, };

export type MarkupNode = { "kind": "text", text: string, } | { "kind": "break" } | { "kind": "styled", style: MarkupStyle, children: Array<MarkupNode>, } | { "kind": "code", text: string, } | { "kind": "code_block", text: string, } | { "kind": "formula", 
/**
 * On a line of its own.
 */
block: boolean, 
/**
 * For where there is only a line's height.
 */
plain: string, spoken: string, children: Array<MathNode>, };

export type MarkupStyle = "bold" | "italic" | "underline" | "subscript" | "superscript";

export type MatchBeat = "ready" | "race" | "race_result" | "question" | "hands" | "marking" | "poll" | "dialling" | "call" | "suspense" | "rebound" | "verdict" | "standings" | "over";

/**
 * What a choice would play, and why it cannot be played yet.
 */
export type MatchCheck = { 
/**
 * Empty while the rules have a fault.
 */
sentences: Array<string>, faults: Array<MatchFault>, };

/**
 * Fields that the format or the rules do not use keep their values for when they do.
 */
export type MatchChoice = { format: MatchFormat, seats: Array<SeatChoice>, packs: Array<string>, 
/**
 * What its report is filed under, such as "3.º B". Empty for nothing.
 */
group: string, 
/**
 * For each question, unless a mode brings its own clock.
 */
seconds: number | null, 
/**
 * In turns: the mode that each seat plays, or none for rising rounds.
 */
mode: Mode | null, 
/**
 * Read only by a mode with no rules of its own.
 */
custom: CustomRules | null, rounds: number, rebounds: boolean, 
/**
 * Gives every seat "Público", as a vote of the room.
 */
show_of_hands: boolean, 
/**
 * Where all answer at once: how many questions, as typed.
 */
length: string, whole_pack: boolean, order: Order, standings: boolean, 
/**
 * With the room open: whether a quicker answer pays more, where all answer at once.
 */
by_speed: boolean, 
/**
 * Phones get only the letters.
 */
hide_text: boolean, };

export type MatchCue = { "kind": "ready" } | { "kind": "skip" } | { "kind": "pass" } | { "kind": "hands", counts: Array<number>, } | { "kind": "stop_clock" } | { "kind": "mark", seat: number, letter: Letter | null, } | { "kind": "reveal" } | { "kind": "pick", seat: number, } | { "kind": "call", seat: number, } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "annul" } | { "kind": "remove", seat: number, } | { "kind": "end" } | Action;

export type MatchFault = { field: MatchField, message: string, };

/**
 * What a fault is shown beside.
 */
export type MatchField = "seats" | { "name": number } | { "seat": number } | "packs" | "rules" | "group";

export type MatchFormat = "turnos" | "todos" | "programa";

/**
 * What the podium shows.
 */
export type MatchResult = { view: MatchView, saved: boolean, evening: Evening, };

/**
 * A match as the room should see it now.
 */
export type MatchScene = { revision: number, view: MatchView, };

export type MatchView = { 
/**
 * With `turn`, what a cue must name.
 */
id: string, turn: number, format: MatchFormat, title: string, beat: MatchBeat, paused: boolean, 
/**
 * Whether the room's guests play in it.
 */
has_phones: boolean, seats: Array<SeatView>, unit: string, clock: ClockView | null, 
/**
 * Best first. Where all answer at once it has the top five, and only when they are to be shown.
 * In El programa it has those who have sat, by their prizes.
 */
placings: Array<Placing>, 
/**
 * How many more seats tie with the last of those.
 */
also_tied: number, can_annul: boolean, can_remove: boolean, 
/**
 * In turns, until the match is over.
 */
turns: TurnView | null, 
/**
 * Where all answer at once, until the match is over.
 */
round: RoundView | null, 
/**
 * In El programa, even once it is over.
 */
programme: ProgrammeView | null, 
/**
 * For an outright winner or, in El programa, whoever has just left the chair.
 */
cheque: Cheque | null, };

export type MathAttribute = "accent" | "accentunder" | "columnalign" | "displaystyle" | "form" | "largeop" | "linethickness" | "lspace" | "mathvariant" | "maxsize" | "minsize" | "movablelimits" | "notation" | "rspace" | "scriptlevel" | "stretchy" | "symmetric" | "width";

export type MathElement = "mi" | "mn" | "mo" | "mtext" | "mspace" | "mrow" | "mpadded" | "mphantom" | "mfrac" | "msqrt" | "mroot" | "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover" | "mmultiscripts" | "mprescripts" | "mtable" | "mtr" | "mtd";

export type MathNode = { element: MathElement, attributes: Array<[MathAttribute, string]>, 
/**
 * Only `mi`, `mn`, `mo` and `mtext` have any, and they have no children.
 */
text: string, children: Array<MathNode>, };

export type MeasuredQuestion = { question: ListedQuestion, results: QuestionResults, };

/**
 * How many of those who were asked must have missed a question, or left it unanswered.
 */
export type MissedBy = "most" | "any";

export type Mode = "contrarreloj" | "escalera" | "millon" | "tele" | "personalizada";

export type ModeInfo = { id: Mode, title: string, 
/**
 * None where the player writes the rules.
 */
rules: RulesInfo | null, };

export type NamedSetup = { name: string, summary: string, 
/**
 * It comes with the game, and cannot be replaced or deleted.
 */
ready: boolean, 
/**
 * Some of its packs have been deleted.
 */
lacks_packs: boolean, setup: SetupChoice, };

export type Narrowing = { best_only: boolean, 
/**
 * A [`RulesChoice::key`].
 */
rules: string | null, };

export type Novelty = "new" | "changed" | "known";

export type OnStage = "game" | "match";

export type Order = "by_level" | "as_in_pack";

export type Outcome = { ending: Ending, right_answers: number, review: Array<Reviewed>, cheque: Cheque | null, };

/**
 * What the player would hold after each way of settling the open question, or the next one.
 */
export type Outlook = { if_right: number, if_missed: number, 
/**
 * None when walking away is not allowed now.
 */
if_walking: number | null, };

/**
 * All that can be told without waiting for the packs.
 */
export type Overview = { settings: Settings, modes: Array<ModeInfo>, formats: Array<FormatInfo>, unfinished: UnfinishedGame | null, unfinished_match: UnfinishedMatch | null, room_is_open: boolean, version: string, data_folder: string, };

/**
 * What follows an answer.
 */
export type Pace = "brisk" | "explained";

/**
 * Packs that have been played together.
 */
export type PackChoice = { key: string, names: string, };

export type PackInfo = { id: string, name: string, built_in: boolean, questions: number, };

export type PackSummary = { 
/**
 * How many questions each level has. Level 0 stands for those with none.
 */
levels: Array<number>, hidden: number, 
/**
 * To suggest while writing: the pack's own, then the built-in packs'.
 */
categories: Array<string>, };

export type PastMatch = { id: number, 
/**
 * The id that it had on stage, which names its report.
 */
game: string, format: MatchFormat, format_title: string, 
/**
 * Empty if it was given no name.
 */
group: string, packs: string, 
/**
 * In local time.
 */
date: string, seats: number, winners: Array<string>, 
/**
 * Of the scores.
 */
unit: string, };

export type PastMatches = { 
/**
 * How many match the search.
 */
total: number, rows: Array<PastMatch>, };

export type PhoneCue = { 
/**
 * That of the view acted on.
 */
turn: number, } & ({ "type": "answer", letter: Letter, } | { "type": "lifeline", lifeline: Lifeline, } | { "type": "order", order: Array<Letter>, } | { "type": "advise", letter: Letter, confidence: Confidence, } | { "type": "confirm" } | { "type": "reconsider" } | { "type": "call", seat: number, } | { "type": "walk_away" });

export type PhonePart = { "kind": "resting", 
/**
 * The total of this seat's sittings, if it has had any.
 */
prize: number | null, unit: string, } | { "kind": "racing", 
/**
 * False for those who have sat, until all have.
 */
competes: boolean, 
/**
 * The order that it sent.
 */
order: Array<Letter> | null, } | { "kind": "raced", right_order: Array<Letter>, order: Array<Letter> | null, milliseconds: number | null, winner: string | null, has_won: boolean, } | { "kind": "contestant", prize: number, unit: string, outlook: Outlook | null, 
/**
 * Whom it may call, while it is choosing.
 */
friends: Array<SeatName> | null, 
/**
 * The lifeline that the room is answering now.
 */
awaiting: Lifeline | null, advice: Advice | null, 
/**
 * A percentage for each answer.
 */
audience: Array<number> | null, 
/**
 * Nobody answered it.
 */
given_back: Lifeline | null, } | { "kind": "audience", contestant: string, 
/**
 * The contestant has asked for the room's vote.
 */
is_polled: boolean, 
/**
 * The contestant is calling this seat, which may `advise`.
 */
is_called: boolean, };

export type PhonePhase = "lobby" | "question" | "reveal" | "end";

export type PhoneResult = { 
/**
 * What this question added to `score`.
 */
points: number, verdict: Verdict, explanation: string | null, explanation_markup?: Markup, 
/**
 * Whether this answer won a safety net.
 */
won_net: boolean, };

export type PhoneView = { phase: PhonePhase, 
/**
 * What a cue must name.
 */
turn: number, name: string, 
/**
 * In El programa, the points won in the audience.
 */
score: number, unit: string, 
/**
 * The question is covered meanwhile.
 */
paused: boolean, 
/**
 * Of the question, from 1, among `length`. Both are 0 where there is no such count.
 */
number: number, length: number, 
/**
 * None while the host hides the text, and then the answers have only their letters.
 */
question: string | null, question_markup: Markup | null, picture: Picture | null, answers: Array<AnswerView>, 
/**
 * Whether the stage is still announcing the question, which the page then does not give away.
 */
entering: boolean, chosen: Letter | null, 
/**
 * Whether an answer, or an order, would be taken now.
 */
can_answer: boolean, 
/**
 * As it stood when the view was sent: the page counts down by itself.
 */
clock: ClockView | null, lifelines: Array<LifelineView>, 
/**
 * Once the question is revealed.
 */
result: PhoneResult | null, 
/**
 * From 1, among `players`: after a reveal if the standings are on, and at the end.
 */
place: number | null, players: number, 
/**
 * What this seat is in El programa.
 */
part: PhonePart | null, 
/**
 * At the end.
 */
review: Array<Reviewed>, };

export type Picture = { 
/**
 * Named by the hash of its content.
 */
file: string, 
/**
 * What it shows, for those who cannot see it.
 */
alt?: string, };

export type PictureOrigin = "dialog" | "dropped";

export type Placing = { seat: number, 
/**
 * From 1. Seats that tie share it.
 */
place: number, score: number, right_answers: number, };

export type PlayerProgress = { 
/**
 * Everyone who has played on this device.
 */
players: Array<string>, 
/**
 * Whose progress this is. Empty on a device with no name yet.
 */
player: string, 
/**
 * Of each built-in pack.
 */
seen: Array<SeenOfPack>, badges: Array<Badge>, practice: Practice, 
/**
 * Played alone, the daily challenge included and practice not.
 */
games: number, matches: number, answers: Hits, 
/**
 * Of each ranked mode that they have played.
 */
bests: Array<Best>, 
/**
 * The best known first.
 */
categories: Array<[string, Hits]>, levels: Array<[number, Hits]>, trend: Trend | null, };

export type Practice = { due: number, 
/**
 * Those that are not due yet, and the days until the first of them is.
 */
waiting: number, next_in_days: number | null, };

export type PresenterScene = { revision: number, view: PresenterView, };

export type PresenterView = { stage: MatchView, 
/**
 * The question on stage.
 */
current: KeyView | null, next: KeyView | null, 
/**
 * That of the race on stage.
 */
right_order: Array<Letter> | null, 
/**
 * Every seat, best first.
 */
placings: Array<Placing>, };

export type ProgrammeView = { race: RaceView | null, chair: ChairView | null, 
/**
 * In the order in which they ended.
 */
sittings: Array<Sitting>, 
/**
 * Those who do not race until everyone has had the chair.
 */
sat: Array<number>, 
/**
 * The top five of those who have points, while the chair is empty and at the end.
 */
audience: Array<Placing>, 
/**
 * Whether there are questions left for another contestant.
 */
can_seat_another: boolean, };

export type Purpose = { "kind": "contest" } | { "kind": "practice" } | { "kind": "challenge", day: Day, };

/**
 * A question as a pack holds it. The `packs` crate decides whether it is playable.
 */
export type Question = { 
/**
 * Stable, and unique in its pack.
 */
id: string, 
/**
 * A question with no level fits anywhere in a game.
 */
level?: number, category?: string, text: string, 
/**
 * Whether the text, the options and the explanation are markup rather than literal.
 */
markup: boolean, picture?: Picture, 
/**
 * Two to four.
 */
options: Array<string>, answer: Letter, explanation?: string, 
/**
 * Set when an option refers to others ("Todas las anteriores"), so they are never shuffled.
 */
keep_order: boolean, };

/**
 * A question as someone wrote it, with nothing checked yet.
 */
export type QuestionDraft = { 
/**
 * What it must fit. Format 1, the default, takes a blank option for a mistake; markup or a
 * picture implies format 2.
 */
format?: 1 | 2, id?: string | null, text: string, markup?: boolean, picture?: Picture | null, 
/**
 * Blank options keep their place, so that `right` can count them.
 */
options: Array<string>, 
/**
 * The positions, from 0, of the options marked as right.
 */
right: Array<number>, level?: number | null, category?: string | null, explanation?: string | null, 
/**
 * Forces the order. It is also kept whenever an option refers to others.
 */
keep_order: boolean, };

export type QuestionFilter = { 
/**
 * Words that must all be in the text, the options or the category.
 */
search: string, 
/**
 * 0 keeps the questions with no level.
 */
level: number | null, only_hidden: boolean, 
/**
 * Asks for a built-in pack's answers and explanations.
 */
reveal: boolean, };

/**
 * For a list or a card that shows a question whole.
 */
export type QuestionMarkup = { text: Markup, options: Array<Markup>, explanation: Markup | null, };

export type QuestionPage = { 
/**
 * In the whole list.
 */
total: number, rows: Array<ListedQuestion>, };

export type QuestionResults = { answers: number, 
/**
 * Of right answers.
 */
percent: number, 
/**
 * The level that this share stands for.
 */
level: number, 
/**
 * A wrong option that was chosen more than the right one.
 */
rival: RivalOption | null, };

export type RaceResult = { right_order: Array<Letter>, explanation: string | null, 
/**
 * How many got it right.
 */
right: number, 
/**
 * Up to five of them, the winner first.
 */
quickest: Array<RaceTime>, };

export type RaceTime = { seat: number, milliseconds: number, };

export type RaceView = { competing: Array<number>, answered: Array<number>, 
/**
 * None until the race is over.
 */
result: RaceResult | null, category: string | null, question: string, question_markup?: Markup, picture: Picture | null, 
/**
 * Two to four.
 */
answers: Array<AnswerView>, };

export type Ranking = { table: RankingTable, 
/**
 * An unranked table lists the newest games first, with no places.
 */
ranked: boolean, 
/**
 * As much of what was asked for as applies to this mode.
 */
narrowing: Narrowing, rules_choices: Array<RulesChoice>, entries: Array<RankingEntry>, 
/**
 * From 0. A page past the end gives the last one.
 */
page: number, pages: number, 
/**
 * How many games match the search.
 */
games: number, 
/**
 * The last game played on this device, if it is in this table, on whichever page.
 */
last_game: RankingEntry | null, pack_choices: Array<PackChoice>, };

export type RankingEntry = { id: number, 
/**
 * In its whole table, also when found by a search. None in an unranked mode.
 */
place: number | null, player: string, reached: number, right_answers: number, length: number, score: number, unit: string, packs: string, 
/**
 * In local time.
 */
date: string, };

/**
 * The games of one mode, with one choice of packs or with any.
 */
export type RankingTable = { mode: Mode, 
/**
 * A [`PackChoice::key`]; none means all packs.
 */
packs: string | null, };

export type ReboundView = { seat: number, worth: number, 
/**
 * None until the answer is revealed.
 */
verdict: Verdict | null, };

/**
 * A note, or why a question was left out.
 */
export type Remark = { 
/**
 * Such as "fila 7". None when it is about the whole file.
 */
place: string | null, 
/**
 * The start of the question that was left out.
 */
excerpt: string | null, message: string, warning: boolean, 
/**
 * The position of the imported question that a note is about.
 */
question: number | null, };

export type RemarkPage = { total: number, rows: Array<Remark>, };

/**
 * What [`Library::restore_question`] needs to undo a removal.
 */
export type RemovedQuestion = { position: number, question: Question, };

export type Report = { about: PastMatch, 
/**
 * Whether each seat had questions of its own, rather than all the same ones.
 */
in_turns: boolean, 
/**
 * In the order in which they were asked.
 */
questions: Array<ReportQuestion>, 
/**
 * In alphabetical order. A seat that was removed is left out, and so are its answers.
 */
pupils: Array<ReportPupil>, 
/**
 * Of the grid: the most cells that any pupil has.
 */
columns: number, summary: ReportSummary, };

export type ReportCell = { 
/**
 * An index of [`Report::questions`].
 */
question: number, outcome: ReportOutcome, 
/**
 * An index of that question's options.
 */
chosen: number | null, };

export type ReportCounts = { right: number, wrong: number, unanswered: number, 
/**
 * The sum of those three.
 */
asked: number, absent: number, 
/**
 * Right out of asked. None, like the mark, if nothing was asked.
 */
percent: number | null, 
/**
 * The same out of 10, to one decimal.
 */
mark: number | null, };

export type ReportOutcome = "right" | "wrong" | "unanswered" | "annulled" | "swapped" | "absent";

export type ReportPupil = { name: string, place: number, score: number, counts: ReportCounts, 
/**
 * One for each question of the match or, in turns, for each of this seat's own.
 */
cells: Array<ReportCell>, 
/**
 * Goes at another seat's question. They risk nothing, and so are in no count.
 */
rebounds: Array<ReportCell>, };

export type ReportQuestion = { 
/**
 * From 1, in the order asked.
 */
number: number, 
/**
 * Its options are as they were first shuffled on this device, so their letters mean nothing.
 */
question: Question, trees: QuestionMarkup | null, 
/**
 * In turns, whose question it was.
 */
asked_of: string | null, counts: ReportCounts, 
/**
 * Why it counts for nobody, if so.
 */
voided: ReportOutcome | null, 
/**
 * How many chose each option.
 */
votes: Array<number>, 
/**
 * The wrong options that were chosen most: several if they tie, none if none was chosen.
 */
tempting: Array<number>, 
/**
 * The mean time of the answers that were timed, to one decimal.
 */
seconds: number | null, };

export type ReportSummary = { 
/**
 * Of every answer of every pupil.
 */
counts: ReportCounts, 
/**
 * Of the pupils' marks, which weigh the same however many questions each was asked.
 */
mean_mark: number | null, 
/**
 * How many pupils have each range of marks, best first.
 */
bands: Array<[string, number]>, 
/**
 * The categories, weakest first.
 */
topics: Array<[string, ReportCounts]>, 
/**
 * Every index of the questions, the most missed first and the voided last.
 */
hardest_first: Array<number>, missed_by_most: number, missed_by_any: number, };

export type Reveal = { verdict: Verdict, explanation: string | null, explanation_markup?: Markup, 
/**
 * Whether this answer won a safety net.
 */
won_net: boolean, };

export type Reviewed = { number: number, 
/**
 * With `id`, what "No volver a mostrar" names.
 */
pack: string, id: string, question: string, picture?: Picture, right_answer: string, 
/**
 * What the player answered instead.
 */
wrong_answer: string | null, explanation: string | null, verdict: Verdict, markup?: ReviewedMarkup, };

/**
 * The trees of the texts of the same names.
 */
export type ReviewedMarkup = { question: Markup, right_answer: Markup, wrong_answer: Markup | null, explanation: Markup | null, };

export type RivalOption = { 
/**
 * An index of the question's options.
 */
option: number, percent: number, };

export type RoomAddress = { ip: string, 
/**
 * Such as "Wi-Fi".
 */
adapter: string, };

export type RoomCue = { "kind": "lock", on: boolean, } | { "kind": "give_names", on: boolean, } | { "kind": "rename", guest: GuestId, name: string, } | { "kind": "remove", guest: GuestId, } | { "kind": "bar", guest: GuestId, } | { "kind": "readmit", guest: GuestId, } | { "kind": "hand_over", guest: GuestId, } | { "kind": "deny_claim", guest: GuestId, } | { "kind": "use_address", ip: string, } | { "kind": "dismiss_all" };

export type RoomView = { 
/**
 * What the QR code says: the address, with the code in it.
 */
url: string, 
/**
 * For typing: `192.168.1.20:4747`.
 */
address: string, code: string, 
/**
 * A whole SVG document, with its white margin.
 */
qr: string, 
/**
 * The likeliest first.
 */
otherAddresses: Array<RoomAddress>, locked: boolean, namesGiven: boolean, capacity: number, 
/**
 * In order of arrival.
 */
guests: Array<GuestView>, expelled: Array<ExpelledView>, claims: Array<ClaimView>, };

export type RoundView = { 
/**
 * From 1.
 */
number: number, length: number, tension: number, staging: Staging, 
/**
 * By seat, the card that it holds up. What a device chose is its own business.
 */
marks: Array<Letter | null>, 
/**
 * The seats that have answered, by card or by device.
 */
answered: Array<number>, by_speed: boolean, 
/**
 * For each answer, once it is revealed.
 */
votes: Array<number> | null, 
/**
 * Its verdict is on the group's favourite.
 */
reveal: Reveal | null, 
/**
 * The group's own climb.
 */
ladder: Array<RungView>, 
/**
 * How many questions the group has got right.
 */
climbed: number, category: string | null, question: string, question_markup?: Markup, picture: Picture | null, 
/**
 * Two to four.
 */
answers: Array<AnswerView>, };

/**
 * Which rows of a long list the page wants.
 */
export type Rows = { from: number, count: number, };

/**
 * Rules with which Personalizada has been played.
 */
export type RulesChoice = { key: string, summary: string, sentences: Array<string>, games: number, };

/**
 * Rules as the player reads them.
 */
export type RulesInfo = { tagline: string, 
/**
 * What sets them apart, in a few words each.
 */
traits: [string, string], sentences: Array<string>, lifelines: Array<Lifeline>, ladder: Array<RungView>, unit: string, walk_away: WalkAway, };

export type RungForm = { amount: string, net: boolean, };

export type RungState = "ahead" | "won" | "missed";

export type RungView = { number: number, 
/**
 * 0 for a miss in a game that plays on, where the next rung offers that prize again.
 */
amount: number, net: boolean, state: RungState, 
/**
 * The question on screen.
 */
current: boolean, 
/**
 * The prize reached: the last question answered rightly.
 */
reached: boolean, };

/**
 * A fault is an answer rather than an error, so that it can name its field.
 */
export type Saving = { "outcome": "saved", id: string, note?: string, } | { "outcome": "faulty", field: DraftField, message: string, };

/**
 * The game as the room should see it now.
 */
export type Scene = { revision: number, game: GameView, beat: Beat, 
/**
 * Whether the beat ends by itself, or sooner with `skip`.
 */
waiting: boolean, can_pause: boolean, paused: boolean, };

/**
 * Only a match in turns reads more than the name.
 */
export type SeatChoice = { name: string, difficulty: Difficulty, 
/**
 * None for those of the match.
 */
packs: Array<string> | null, 
/**
 * None for the clock of the match, and 0 for no clock.
 */
seconds: number | null, read_aloud: boolean, };

export type SeatName = { seat: number, name: string, };

export type SeatView = { name: string, removed: boolean, 
/**
 * None for a seat with no device.
 */
guest: GuestId | null, connected: boolean, 
/**
 * Whether its questions are read aloud, whatever the settings say for everyone.
 */
read_aloud: boolean, };

export type SeenOfPack = { name: string, seen: number, questions: number, };

export type Settings = { 
/**
 * Off silences everything, the video included.
 */
sound: boolean, 
/**
 * From 0 to 100.
 */
music_volume: number, 
/**
 * From 0 to 100.
 */
effects_volume: number, fullscreen: boolean, skip_intro: boolean, presenter_lines: boolean, 
/**
 * For everyone. A seat in turns can have it for itself.
 */
read_aloud: boolean, large_text: boolean, 
/**
 * Empty until one is given.
 */
player_name: string, mode: Mode, packs: Array<string>, custom: CustomRules, 
/**
 * Whether the last game was cut down to its packs.
 */
fitted: boolean, 
/**
 * The last match.
 */
together: MatchChoice, 
/**
 * What each name last played a match with.
 */
known_seats: Array<SeatChoice>, };

/**
 * It is stored as it is: a new field of either choice needs a default.
 */
export type SetupChoice = { "kind": "game", "choice": GameChoice } | { "kind": "match", "choice": MatchChoice };

export type SetupKind = "game" | "match";

export type Shortage = { message: string, 
/**
 * The same game cut down to the questions that there are.
 */
offer: CustomRules | null, };

/**
 * One contestant's time in the chair.
 */
export type Sitting = { seat: number, prize: number, right_answers: number, 
/**
 * None if the host cut it short.
 */
ending: Ending | null, };

export type Staging = { 
/**
 * How far the light has closed in: 0 below the summit, and 5 at its last question.
 */
closeness: number, 
/**
 * None for a question that comes all at once.
 */
entrance: Entrance | null, 
/**
 * How long a final answer waits for its verdict.
 */
suspense_ms: number, };

export type Standing = { place: number, games: number, };

export type StoredName = { 
/**
 * As it has most often been written.
 */
name: string, 
/**
 * Finished, alone or in a match.
 */
games: number, 
/**
 * The matches filed under it as a group.
 */
group_matches: number, 
/**
 * Whether it is in an unfinished game or match.
 */
playing: boolean, };

export type Streak = { days: number, longest: number, };

/**
 * The clock, each time its seconds change. It is for display: the deadline is kept in Rust.
 */
export type Tick = { 
/**
 * Of the change that it follows.
 */
revision: number, clock: ClockView, };

export type TodaysChallenge = { 
/**
 * The text to copy, once the player has a result.
 */
share: string | null, day: Day, 
/**
 * As the player reads it.
 */
date: string, streak: Streak, 
/**
 * The last seven days, ending with this one, and their right answers on each that they played.
 */
week: Array<[Day, number | null]>, own: ChallengeResult | null, 
/**
 * Of everyone on this device, the best first.
 */
results: Array<ChallengeResult>, };

export type Trend = { 
/**
 * At least two, the oldest first, each with the date of its last answer.
 */
stretches: Array<[string, Hits]>, 
/**
 * The latest half of those answers, and as many before them.
 */
latest: Hits, earlier: Hits, };

export type TurnView = { 
/**
 * Whose question it is.
 */
seat: number, 
/**
 * From 1. In a sudden death they count afresh.
 */
round: number, rounds: number, sudden_death: boolean, 
/**
 * The seats whose game has ended early, or that a sudden death has left behind.
 */
out: Array<number>, 
/**
 * What a right answer would add to the seat's score.
 */
worth: number, seconds: number | null, lifelines_left: Array<Lifeline>, 
/**
 * The seat's own, where there are prizes to climb.
 */
ladder: Array<RungView> | null, 
/**
 * Whether the seat goes again, because its question was annulled.
 */
retaken: boolean, 
/**
 * None until the seat is ready.
 */
game: GameView | null, rebound: ReboundView | null, };

export type UnfinishedGame = { player: string, mode_title: string, purpose: Purpose, number: number, };

export type UnfinishedMatch = { id: string, title: string, players: Array<string>, 
/**
 * It goes on once its room is open.
 */
has_phones: boolean, };

/**
 * The whole game as it stands, with no staging.
 */
export type Update = { revision: number, game: GameView, 
/**
 * Whether the game as it stands will outlast the app.
 */
saved: boolean, 
/**
 * Once the game is over, in a ranked mode.
 */
standing: Standing | null, 
/**
 * Once the game is over, the achievements that it has won for the first time.
 */
achievements: Array<Badge>, };

export type Verdict = "right" | "wrong" | "timed_out" | "unanswered" | "swapped" | "annulled";

/**
 * When the player may stop and keep the prize reached.
 */
export type WalkAway = "never" | "after_right_answer" | "any_time";

// The one module that talks to Rust. A command that fails rejects with a CommandError.

/** @import * as Rust from "rust" */

const { core, event } = window.__TAURI__;
const { invoke: send } = core;

let askForPin = async () => false;

/** @param {() => Promise<boolean>} ask Resolves with whether the lock has been opened. */
export function whenLocked(ask) {
  askForPin = ask;
}

/** A command that the lock refuses has not begun, so it is sent again once the lock is open. @type {typeof send} */
const invoke = (command, given) =>
  send(command, given).catch(async (error) => {
    if (!isCommandError(error, "locked") || !(await askForPin())) throw error;
    return send(command, given);
  });

/** @returns {Promise<Rust.Lobby>} */
export const lobby = () => invoke("lobby");

/** @returns {Promise<Rust.Overview>} */
export const overview = () => invoke("overview");

/** @type {(changes: Partial<Rust.Settings>) => Promise<Rust.Settings>} */
export const changeSettings = (changes) => invoke("change_settings", { changes });

/** @type {(name: string) => Promise<Rust.Settings>} */
export const setPlayerName = (name) => invoke("set_player_name", { name });

/** @type {(message: string) => Promise<void>} */
export const logPageError = (message) => invoke("log_page_error", { message });

/** @returns {Promise<void>} */
export const quit = () => invoke("quit");

/** @returns {Promise<Rust.LockState>} */
export const lockState = () => invoke("lock_state");

/** @type {(pin: string) => Promise<Rust.LockState>} */
export const unlock = (pin) => invoke("unlock", { pin });

/** @returns {Promise<Rust.LockState>} */
export const lock = () => invoke("lock");

/** @type {(pin: string | null) => Promise<Rust.LockState>} */
export const setPin = (pin) => invoke("set_pin", { pin });

/** @type {(choice: Rust.GameChoice) => Promise<Rust.ChoiceCheck>} */
export const checkChoice = (choice) => invoke("check_choice", { choice });

/** @type {(mode: Rust.Mode) => Promise<Rust.CustomRules>} */
export const customRulesFrom = (mode) => invoke("custom_rules_from", { mode });

/** @type {(name: string, choice: Rust.GameChoice) => Promise<Rust.Update>} */
export const startGame = (name, choice) => invoke("start_game", { name, choice });

/** @returns {Promise<Rust.Update>} */
export const currentGame = () => invoke("current_game");

/** @returns {Promise<Rust.Scene>} */
export const currentScene = () => invoke("current_scene");

/** @type {(seen: Rust.GameView, cue: Rust.Cue) => Promise<Rust.Scene>} */
export const cue = (seen, cue) => invoke("cue", { game: seen.id, turn: seen.turn, cue });

/** @returns {Promise<Rust.Update>} */
export const abandonGame = () => invoke("abandon_game");

/** @type {(choice: Rust.MatchChoice) => Promise<Rust.MatchCheck>} */
export const checkMatch = (choice) => invoke("check_match", { choice });

/** @type {(choice: Rust.MatchChoice) => Promise<Rust.MatchScene>} */
export const startMatch = (choice) => invoke("start_match", { choice });

/** @returns {Promise<Rust.MatchScene>} */
export const rematch = () => invoke("rematch");

/** @returns {Promise<Rust.MatchScene>} */
export const currentMatch = () => invoke("current_match");

/** @type {(seen: { id: string, turn: number }, cue: Rust.MatchCue) => Promise<Rust.MatchScene>} */
export const cueMatch = ({ id, turn }, cue) => invoke("cue_match", { id, turn, cue });

/** @type {(id: string, seat: number, name: string) => Promise<Rust.MatchScene>} */
export const renameSeat = (id, seat, name) => invoke("rename_seat", { id, seat, name });

/** @returns {Promise<Rust.MatchResult>} */
export const matchResult = () => invoke("match_result");

/** @type {(about: Rust.OnStage) => Promise<string | null>} */
export const emceeLine = (about) => invoke("emcee_line", { about });

/** @returns {Promise<boolean>} */
export const hasVoice = () => invoke("has_voice");

/** @type {(text: string) => Promise<boolean>} */
export const say = (text) => invoke("say", { text });

/** @returns {Promise<void>} */
export const hush = () => invoke("hush");

/** @returns {Promise<Rust.RoomView>} */
export const openRoom = () => invoke("open_room");

/** @returns {Promise<Rust.RoomView | null>} */
export const currentRoom = () => invoke("current_room");

/** @type {(cue: Rust.RoomCue) => Promise<Rust.RoomView>} */
export const cueRoom = (cue) => invoke("cue_room", { cue });

/** @returns {Promise<void>} */
export const closeRoom = () => invoke("close_room");

/** False if the room would see the window, and `shared` does not accept that. @type {(shared: boolean) => Promise<boolean>} */
export const openPresenter = (shared) => invoke("open_presenter", { shared });

/** @returns {Promise<void>} */
export const closePresenter = () => invoke("close_presenter");

/** @type {(running: boolean) => Promise<void>} */
export const setCeremony = (running) => invoke("set_ceremony", { running });

/** @returns {Promise<Rust.PresenterScene>} */
export const presenterView = () => invoke("presenter_view");

/** @type {(pack: string, question: string, hidden: boolean) => Promise<void>} */
export const setQuestionHidden = (pack, question, hidden) =>
  invoke("set_question_hidden", { pack, question, hidden });

/** @type {(table: Rust.RankingTable | null, search: string, page: number, narrowing?: Rust.Narrowing) => Promise<Rust.Ranking>} */
export const ranking = (table, search, page, narrowing) =>
  invoke("ranking", { table, search, page, narrowing });

/** @type {(id: number) => Promise<Rust.Reviewed[]>} */
export const gameReview = (id) => invoke("game_review", { id });

/** @type {(name: string | null) => Promise<Rust.PlayerProgress>} */
export const progress = (name) => invoke("progress", { name });

/** @type {(name: string) => Promise<Rust.Update>} */
export const startPractice = (name) => invoke("start_practice", { name });

/** @type {(name: string) => Promise<Rust.TodaysChallenge>} */
export const challenge = (name) => invoke("challenge", { name });

/** @type {(name: string) => Promise<Rust.Update>} */
export const startChallenge = (name) => invoke("start_challenge", { name });

/** @type {(id: number) => Promise<void>} */
export const deleteRankingEntry = (id) => invoke("delete_ranking_entry", { id });

/** @type {(table: Rust.RankingTable) => Promise<void>} */
export const deleteRankingTable = (table) => invoke("delete_ranking_table", { table });

/** @type {(id: number) => Promise<void>} */
export const deleteMatch = (id) => invoke("delete_match", { id });

/** @type {(search: string, rows: Rust.Rows) => Promise<Rust.PastMatches>} */
export const pastMatches = (search, rows) => invoke("past_matches", { search, rows });

/** @type {(game: string) => Promise<Rust.Report>} */
export const matchReport = (game) => invoke("match_report", { game });

/** @type {(game: string, missed: Rust.MissedBy, name: string) => Promise<Rust.Update>} */
export const reviewAlone = (game, missed, name) => invoke("review_alone", { game, missed, name });

/** @type {(game: string, missed: Rust.MissedBy) => Promise<Rust.MatchScene>} */
export const reviewTogether = (game, missed) => invoke("review_together", { game, missed });

/** @type {(pack: string) => Promise<Rust.MeasuredQuestion[]>} */
export const packResults = (pack) => invoke("pack_results", { pack });

/** @typedef {Record<string, number | null>} Levels By question id. */

/** Gives the levels that were replaced. @type {(pack: string, levels: Levels) => Promise<Levels>} */
export const setLevels = (pack, levels) => invoke("set_levels", { pack, levels });

/** @returns {Promise<Rust.Deleted[]>} */
export const deleted = () => invoke("deleted");

/** @type {(deletion: Rust.Deletion) => Promise<void>} */
export const undoDeletion = (deletion) => invoke("undo_deletion", { deletion });

/** @returns {Promise<Rust.StoredName[]>} */
export const storedNames = () => invoke("stored_names");

/** @type {(name: string, to: string) => Promise<void>} */
export const renamePlayer = (name, to) => invoke("rename_player", { name, to });

/** @type {(name: string) => Promise<void>} */
export const erasePlayer = (name) => invoke("erase_player", { name });

/** @type {(current: Rust.SetupChoice) => Promise<Rust.NamedSetup[]>} */
export const setups = (current) => invoke("setups", { current });

/** @type {(name: string, setup: Rust.SetupChoice) => Promise<void>} */
export const saveSetup = (name, setup) => invoke("save_setup", { name, setup });

/** @type {(kind: Rust.SetupKind, name: string) => Promise<void>} */
export const deleteSetup = (kind, name) => invoke("delete_setup", { kind, name });

/** @type {(name: string) => Promise<Rust.Settings>} */
export const nextGroup = (name) => invoke("next_group", { name });

/** @returns {Promise<Rust.DamagedPack[]>} */
export const damagedPacks = () => invoke("damaged_packs");

/** @type {(name: string) => Promise<string>} */
export const createPack = (name) => invoke("create_pack", { name });

/** @type {(pack: string, name: string) => Promise<void>} */
export const renamePack = (pack, name) => invoke("rename_pack", { pack, name });

/** @type {(pack: string) => Promise<string>} */
export const copyPack = (pack) => invoke("copy_pack", { pack });

/** @type {(pack: string) => Promise<void>} */
export const deletePack = (pack) => invoke("delete_pack", { pack });

/** @type {(pack: string) => Promise<Rust.PackSummary>} */
export const packSummary = (pack) => invoke("pack_summary", { pack });

/** @type {(pack: string, filter: Rust.QuestionFilter, rows: Rust.Rows) => Promise<Rust.QuestionPage>} */
export const listQuestions = (pack, filter, rows) =>
  invoke("list_questions", { pack, filter, rows });

/** @type {(pack: string, draft: Rust.QuestionDraft, seen?: Rust.QuestionDraft) => Promise<Rust.Saving>} */
export const saveQuestion = (pack, draft, seen) => invoke("save_question", { pack, draft, seen });

/** @type {(draft: Rust.QuestionDraft) => Promise<Rust.QuestionMarkup | null>} */
export const draftTrees = (draft) => invoke("draft_trees", { draft });

/** @type {(pack: string, question: string) => Promise<Rust.RemovedQuestion>} */
export const removeQuestion = (pack, question) => invoke("remove_question", { pack, question });

/** @type {(pack: string, removed: Rust.RemovedQuestion) => Promise<void>} */
export const restoreQuestion = (pack, removed) => invoke("restore_question", { pack, removed });

/** @type {(file: string) => Promise<ArrayBuffer>} */
export const picture = (file) => invoke("picture", { file });

/** @type {(origin: Rust.PictureOrigin) => Promise<string | null>} */
export const addPicture = (origin) => invoke("add_picture", { origin });

/** @type {(bytes: ArrayBuffer) => Promise<string>} */
export const pastePicture = (bytes) => invoke("paste_picture", bytes);

/** @returns {Promise<string | null>} */
export const openedFile = () => invoke("opened_file");

/** @type {(origin: Rust.ImportOrigin) => Promise<string | null>} */
export const beginImport = (origin) => invoke("begin_import", { origin });

/** @type {(options: Rust.ImportOptions) => Promise<Rust.ImportSummary>} */
export const previewImport = (options) => invoke("preview_import", { options });

/** @type {(rows: Rust.Rows) => Promise<Rust.QuestionPage>} */
export const importQuestions = (rows) => invoke("import_questions", { rows });

/** @type {(rows: Rust.Rows) => Promise<Rust.RemarkPage>} */
export const importSkipped = (rows) => invoke("import_skipped", { rows });

/** @type {(index: number) => Promise<Rust.QuestionDraft>} */
export const skippedDraft = (index) => invoke("skipped_draft", { index });

/** @type {(index: number, draft: Rust.QuestionDraft) => Promise<Rust.Amending>} */
export const mendSkipped = (index, draft) => invoke("mend_skipped", { index, draft });

/** @type {(index: number, answer: Rust.Letter) => Promise<Rust.ImportSummary>} */
export const correctImported = (index, answer) => invoke("correct_imported", { index, answer });

/** @type {(rows: Rust.Rows) => Promise<Rust.RemarkPage>} */
export const importNotes = (rows) => invoke("import_notes", { rows });

/** @type {(target: Rust.ImportTarget) => Promise<string>} */
export const acceptImport = (target) => invoke("accept_import", { target });

/** @type {(pack: string) => Promise<Rust.Novelty[]>} */
export const compareImport = (pack) => invoke("compare_import", { pack });

/** @type {(pack: string) => Promise<void>} */
export const undoImport = (pack) => invoke("undo_import", { pack });

/** @returns {Promise<void>} */
export const cancelImport = () => invoke("cancel_import");

/** @type {(pack: string) => Promise<Rust.ExportLosses[]>} */
export const exportLosses = (pack) => invoke("export_losses", { pack });

/** @type {(pack: string, format: Rust.ExportFormat) => Promise<string | null>} */
export const exportPack = (pack, format) => invoke("export_pack", { pack, format });

/** @returns {Promise<string | null>} */
export const exportTemplate = () => invoke("export_template");

/** @type {(table: Rust.RankingTable) => Promise<string | null>} */
export const exportRanking = (table) => invoke("export_ranking", { table });

/** @type {(table: Rust.RankingTable) => Promise<string | null>} */
export const exportRankingWorkbook = (table) => invoke("export_ranking_workbook", { table });

/** @type {(game: string) => Promise<string | null>} */
export const exportReport = (game) => invoke("export_report", { game });

/** @returns {Promise<string | null>} */
export const exportCards = () => invoke("export_cards");

/** @type {(png: ArrayBuffer) => Promise<string | null>} */
export const exportCheque = (png) => invoke("export_cheque", png);

/** @type {(guarded: boolean) => Promise<void>} */
export const guardClose = (guarded) => invoke("guard_close", { guarded });

/**
 * @typedef {object} Events
 * @property {Rust.Tick} tick
 * @property {Rust.Scene} scene
 * @property {Rust.MatchScene} match
 * @property {Rust.Tick} match_tick
 * @property {Rust.RoomView | null} room
 * @property {string} notice
 * @property {number} import_progress
 * @property {Rust.FileDrag} file_drag
 * @property {null} file_opened
 * @property {null} close_requested
 * @property {boolean} ceremony
 * @property {boolean} fullscreen
 * @property {Rust.LockState} lock
 */

const events = new EventTarget();

/** @param {keyof Events} name */
export const listen = (name) =>
  event.listen(name, ({ payload }) =>
    events.dispatchEvent(new CustomEvent(name, { detail: payload })),
  );

/** Asks Rust, once, for all its events but `notice`. */
export function connect() {
  /** @type {(keyof Events)[]} */
  const names = [
    "tick",
    "scene",
    "match",
    "match_tick",
    "room",
    "import_progress",
    "file_drag",
    "file_opened",
    "close_requested",
    "ceremony",
    "fullscreen",
    "lock",
  ];
  return Promise.all(names.map(listen));
}

/**
 * @template {keyof Events} Name
 * @param {Name} name
 * @param {(payload: Events[Name]) => void} handle
 * @param {AbortSignal} [signal] Stops the listening.
 */
export function on(name, handle, signal) {
  events.addEventListener(name, (sent) => handle(/** @type {CustomEvent} */ (sent).detail), {
    signal,
  });
}

/**
 * @param {unknown} error
 * @param {Rust.ErrorKind} [kind]
 * @returns {error is Rust.CommandError}
 */
export function isCommandError(error, kind) {
  return (
    error instanceof Object &&
    "kind" in error &&
    "message" in error &&
    (!kind || error.kind === kind)
  );
}

// The one module that plays sound. Nothing waits for it, and if it fails the game goes on silent.

/** @import { Lifeline, Settings } from "rust" */

const EFFECTS = /** @type {const} */ ([
  "click",
  "question",
  "chosen",
  "right",
  "wrong",
  "tick",
  "timeout",
  "fifty",
  "time",
  "swap",
  "friend",
  "audience",
  "net",
  "farewell",
  "victory",
  "stakes",
  "option",
  "suspense",
  "cheque",
  "place",
  "champion",
]);

/** @typedef {typeof EFFECTS[number]} Effect */
/** @typedef {"menu" | "summit" | `tension-${number}`} Theme */

/** Too slight to lower the music for. @type {Effect[]} */
const SLIGHT = ["click", "tick", "option"];
const DUCKED_GAIN = 0.3;
const UNDER_VOICE_GAIN = 0.25;
/** Where the drum roll of "suspense" is at its height. */
const BUILD_UP_SECONDS = 5;
const FADE_SECONDS = 0.25;
/** An effect that took longer than this to decode would no longer match the screen. */
const STALE_MS = 700;

/** The audio graph. It exists only while the sound is on, so muting is silent and costs nothing. */
class Mixer {
  context = new AudioContext();
  underVoice = this.#gainInto(this.context.destination);
  effects = this.#gainInto(this.underVoice);
  music = this.#gainInto(this.underVoice);
  ducking = this.#gainInto(this.music);
  /** The faders of the effects that the next will take over from. @type {GainNode[]} */
  leads = [];
  /** @type {Map<Effect | Theme, Promise<AudioBuffer>>} */
  decoded = new Map();
  /** @type {{ theme: Theme, fader: GainNode, source: AudioBufferSourceNode } | null} */
  playing = null;

  /**
   * Decoded when first wanted, and then kept: the webview is slow to free a buffer that is dropped.
   * @param {Effect | Theme} name
   */
  buffer(name) {
    const buffer = this.decoded.get(name) ?? this.#decode(name);
    this.decoded.set(name, buffer);
    return buffer;
  }

  /**
   * @param {Effect} name
   * @param {number} [from] Seconds into it. It then swells under the last effect, and lets that end.
   */
  async play(name, from) {
    const asked = performance.now();
    const buffer = await this.buffer(name);
    if (performance.now() - asked > STALE_MS) return;
    const source = new AudioBufferSourceNode(this.context, { buffer });
    const fader = this.#gainInto(this.effects);
    source.connect(fader);
    source.onended = () => fader.disconnect();
    source.start(0, from);
    if (SLIGHT.includes(name)) return;
    const now = this.context.currentTime;
    if (from === undefined) {
      // Each takes over from the last: piled up by a quick player, they would clip.
      for (const { gain } of this.leads.splice(0)) gain.setTargetAtTime(0, now, 0.03);
    } else fader.gain.setValueAtTime(0, now).setTargetAtTime(1, now, FADE_SECONDS);
    this.leads.push(fader);
    this.#duck(buffer.duration - (from ?? 0));
  }

  /** @param {Theme | null} theme */
  async loop(theme) {
    if (theme === (this.playing?.theme ?? null)) return;
    this.#fadeOut();
    if (!theme) return;
    const fader = this.#gainInto(this.ducking);
    const source = new AudioBufferSourceNode(this.context, { loop: true });
    this.playing = { theme, fader, source };
    const [buffer, loops] = await Promise.all([
      this.buffer(theme),
      fetch("media/loops.json").then((response) => response.json()),
    ]);
    if (this.playing?.source !== source) return;
    // An MP3 decodes with some silence around it, so the loop points are explicit.
    Object.assign(source, { buffer, loopStart: loops[theme].start, loopEnd: loops[theme].end });
    fader.gain.value = 0;
    fader.gain.setTargetAtTime(1, this.context.currentTime, FADE_SECONDS);
    source.connect(fader);
    source.start(0, source.loopStart);
  }

  #fadeOut() {
    if (!this.playing) return;
    const { fader, source } = this.playing;
    this.playing = null;
    if (!source.buffer) return fader.disconnect();
    fader.gain.setTargetAtTime(0, this.context.currentTime, FADE_SECONDS / 2);
    source.onended = () => fader.disconnect();
    source.stop(this.context.currentTime + FADE_SECONDS * 3);
  }

  /** @param {number} seconds */
  #duck(seconds) {
    const now = this.context.currentTime;
    this.ducking.gain.cancelScheduledValues(now);
    this.ducking.gain.setTargetAtTime(DUCKED_GAIN, now, 0.04);
    this.ducking.gain.setTargetAtTime(1, now + seconds * 0.75, FADE_SECONDS);
  }

  /** @param {string} name */
  async #decode(name) {
    const response = await fetch(`media/${name}.mp3`);
    return this.context.decodeAudioData(await response.arrayBuffer());
  }

  /** @param {AudioNode} output */
  #gainInto(output) {
    const gain = new GainNode(this.context);
    gain.connect(output);
    return gain;
  }
}

/** @type {Mixer | null} */
let mixer = null;
/** @type {Settings | null} */
let wanted = null;
/** @type {Theme | null} */
let theme = null;
let isStarted = false;
let isUnderVoice = false;

/** Called once the menu is on screen: opening the audio device can be slow. */
export function startSound() {
  isStarted = true;
  syncMixer();
}

/** @param {Settings} settings */
export function configureSound(settings) {
  wanted = settings;
  syncMixer();
}

/** @param {Effect | Lifeline} name */
export function playEffect(name) {
  // Some systems hold the audio back until the player has done something.
  if (mixer?.context.state === "suspended") mixer.context.resume().catch(staySilent);
  mixer?.play(name).catch(staySilent);
}

/** A drum roll that is at its height after so long. @param {number} milliseconds */
export function playBuildUp(milliseconds) {
  mixer?.play("suspense", Math.max(0, BUILD_UP_SECONDS - milliseconds / 1000)).catch(staySilent);
}

/** @param {boolean} isSpeaking */
export function duckForVoice(isSpeaking) {
  isUnderVoice = isSpeaking;
  const [gain, seconds] = isSpeaking ? [UNDER_VOICE_GAIN, 0.1] : [1, FADE_SECONDS * 2];
  mixer?.underVoice.gain.setTargetAtTime(gain, mixer.context.currentTime, seconds);
}

/** @param {Theme | null} next */
export function playMusic(next) {
  theme = next;
  mixer?.loop(theme).catch(staySilent);
}

/** Decodes the effects before a game needs them. */
export async function prepareEffects() {
  for (const name of EFFECTS) await mixer?.buffer(name).catch(staySilent);
}

/** The gain for a volume from 0 to 100, on a curve that sounds even. @param {number} volume */
export const gainFor = (volume) => (volume / 100) ** 1.6;

function syncMixer() {
  if (!isStarted || !wanted?.sound) {
    mixer?.context.close().catch(staySilent);
    mixer = null;
    return;
  }
  try {
    mixer ??= new Mixer();
  } catch (error) {
    return staySilent(error);
  }
  mixer.music.gain.value = gainFor(wanted.music_volume);
  mixer.effects.gain.value = gainFor(wanted.effects_volume);
  duckForVoice(isUnderVoice);
  mixer.buffer("click").catch(staySilent);
  playMusic(theme);
}

/** @param {unknown} error */
function staySilent(error) {
  console.warn("No sound:", error);
}

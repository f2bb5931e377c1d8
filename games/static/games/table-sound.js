// Sounds, made here from noise and sine waves, and the vibration. Each has a switch in the settings.

import { onSettingsChange, settings } from "./table-settings.js";

const VIBRATION_MS = 30;
// A card is a burst of noise through a filter that sweeps between two pitches, in hertz.
const CARD_SOUNDS = {
  slide: { from: 1400, to: 3400, seconds: 0.13, attack: 0.05, volume: 0.1 },
  snap: { from: 2400, to: 700, seconds: 0.07, attack: 0.003, volume: 0.3 },
};
const TUNES = { turn: [784, 1175], win: [523, 659, 784, 1047] };
const NOTE = { gap: 0.11, seconds: 0.5, attack: 0.008, volume: 0.06 };
const RIFFLE = { cards: 13, gap: 0.055 };

let audio = null;
let noise;

/** Starting the audio can take several frames, so it is done before anything moves. */
export function prepareSound() {
  const { cardSounds, chime } = settings();
  if (audio || !(cardSounds || chime) || !globalThis.AudioContext) return;
  audio = new AudioContext();
  noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
}

// A suspended context would keep its sounds, and play them all at the first tap.
const canPlay = (setting) => settings()[setting] && audio?.state === "running" && !document.hidden;

function play(source, last, { seconds, attack, volume }, start) {
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack).exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** "slide" or "snap". */
export function cardSound(name, after = 0) {
  if (!canPlay("cardSounds")) return;
  const [sound, start] = [CARD_SOUNDS[name], audio.currentTime + after];
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  filter.frequency.setValueAtTime(sound.from, start).exponentialRampToValueAtTime(sound.to, start + sound.seconds);
  play(source, source.connect(filter), sound, start);
}

export function riffle() {
  for (let card = 0; card < RIFFLE.cards; card++) cardSound("snap", card * RIFFLE.gap);
}

/** "turn" or "win". */
export function chime(name) {
  if (!canPlay("chime")) return;
  TUNES[name].forEach((frequency, place) => {
    const tone = new OscillatorNode(audio, { frequency });
    play(tone, tone, NOTE, audio.currentTime + place * NOTE.gap);
  });
}

export function vibrate() {
  // Before the first tap a browser refuses, and complains.
  if (settings().vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
}

const SAMPLES = { cardSounds: () => cardSound("snap"), chime: () => chime("turn"), vibration: vibrate };

onSettingsChange(({ target }) => {
  prepareSound();
  SAMPLES[target.name]?.();
});
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => audio?.state !== "running" && audio?.resume(), { capture: true });

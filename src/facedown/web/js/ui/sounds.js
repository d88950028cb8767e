/** Quiet sounds, made on the spot. */

import { preferences } from "../preferences.js";

/**
 * A tone, or with `noise` a hiss round that pitch. It slides to `to` if that is given.
 * @typedef {{ hz: number, to?: number, at?: number, seconds?: number, loud?: number,
 *   noise?: boolean, wave?: OscillatorType, swells?: boolean }} Note
 */

/** @type {(start: number, gap: number, ...pitches: number[]) => Note[]} */
const run = (start, gap, ...pitches) => pitches.map((hz, n) => ({ hz, at: start + n * gap }));

/** @type {(at: number, hz?: number) => Note} */
const swish = (at, hz = 2400) => ({ hz, at, noise: true, seconds: 0.09, loud: 0.12 });

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  card: [swish(0)],
  turn: run(0.25, 0.09, 660, 880),
  right: run(0.2, 0.1, 587, 784),
  wrong: [{ hz: 233, to: 175, wave: "triangle", seconds: 0.4, loud: 0.08 }],
  win: run(0.3, 0.12, 523, 659, 784, 1047),
  breath: [
    { hz: 196, to: 294, wave: "triangle", swells: true, loud: 0.04 },
    { hz: 500, to: 1400, noise: true, swells: true, loud: 0.03 },
  ],
  chime: run(0, 0.07, 784, 988, 1319),
  sweep: [
    { hz: 130, to: 55, seconds: 0.25, loud: 0.16 },
    { hz: 500, to: 5000, noise: true, seconds: 0.6, loud: 0.2 },
  ],
  four: run(0, 0.09, 440, 554, 659, 880).map((note) => ({ ...note, wave: "triangle" })),
  reverse: [
    { hz: 392, to: 784, seconds: 0.18 },
    { hz: 784, to: 392, at: 0.16, seconds: 0.28 },
  ],
  heap: [
    ...[0, 1, 2, 3, 4, 5, 6].map((n) => swish(n * 0.055, 2600 - 250 * n)),
    { hz: 110, to: 65, at: 0.42, seconds: 0.3, loud: 0.16 },
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

const SILENT = 0.0001;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

// Browsers allow sound only once the person has done something.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (audio?.state === "running" || !preferences().sound) return;
    // Opening the audio device can take a while, and the tap must be answered first.
    setTimeout(() => {
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    }, 120);
  });
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function voice(context, { noise, wave }) {
  if (!noise) {
    const tone = new OscillatorNode(context, { type: wave });
    return { source: tone, output: tone };
  }
  if (!hiss) {
    hiss = context.createBuffer(1, 12_000, context.sampleRate);
    hiss.getChannelData(0).set(Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const output = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(output);
  return { source, output };
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function sound(context, note) {
  const { hz, to, at = 0, seconds = 0.45, loud = 0.05, swells } = note;
  const { source, output } = voice(context, note);
  const [start, fader] = [context.currentTime + at, context.createGain()];
  output.frequency.setValueAtTime(hz, start);
  if (to) output.frequency.exponentialRampToValueAtTime(to, start + seconds);
  fader.gain.setValueAtTime(SILENT, start);
  fader.gain.exponentialRampToValueAtTime(loud, start + (swells ? seconds * 0.85 : 0.01));
  fader.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  output.connect(fader).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
  return fader;
}

/**
 * @param {Sound} name
 * @param {number} [seconds] For a sound with no length of its own.
 * @returns {() => void} Cuts it short.
 */
export function play(name, seconds) {
  const context = audio;
  if (context?.state !== "running" || !preferences().sound) return () => {};
  const faders = SOUNDS[name].map((note) => sound(context, { seconds, ...note }));
  return () => {
    for (const fader of faders) fader.disconnect();
  };
}

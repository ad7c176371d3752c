// The table's sounds, made with Web Audio, and a short vibration. They keep time with the motion.
"use strict";

let audio;
const hasSound = () => document.querySelector("main[data-sound]") && audio?.state === "running";

// Send a source through a volume that dies away. Times are in seconds from now.
function fade(source, output, volume, length, delay) {
  const [gain, start] = [audio.createGain(), audio.currentTime + delay];
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(frequency, volume, length, delay = 0) {
  const oscillator = new OscillatorNode(audio, { frequency, type: "triangle" });
  fade(oscillator, oscillator, volume, length, delay);
}

function rustle(frequency, volume, length, delay = 0) {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  fade(noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), volume, length, delay);
}

const tune = (...notes) => notes.forEach((note, n) => tone(note, 0.09, 0.35, 0.09 * n));
const SOUNDS = {
  card: () => rustle(2400, 0.3, 0.09),
  chip: () => [0, 0.05].forEach((delay) => tone(2300 + 600 * Math.random(), 0.07, 0.035, delay)),
  shuffle: () => Array.from({ length: 26 }, (_, n) => rustle(3000, 0.14, 0.04, 0.045 * n)),
  win: () => tune(523, 784),
  natural: () => tune(523, 659, 784, 1047),
  turn: () => tune(880, 1175),
  champion: () => tune(523, 659, 784, 1047, 784, 1047, 1319),
  push: () => tune(392),
  loss: () => tune(247, 196),
};
// In milliseconds, on and off.
const VIBRATIONS = { chip: 8, win: 25, turn: [60, 60, 60], natural: [25, 50, 25, 50, 50] };
const SOUND_OF_ANIMATION = { arrive: "card", "show-face": "card", pay: "chip", sweep: "chip", stay: "shuffle", shine: "champion", "light-up": "win" };

function play(name) {
  if (!name || !hasSound()) return;
  SOUNDS[name]();
  if (name in VIBRATIONS) navigator.vibrate?.(VIBRATIONS[name]);
}

const soundOfResult = (outcome) => (document.querySelector(".own.cheer, [data-you] .cheer") ? "natural" : outcome.classList[0]);

// A browser lets a page start its sound only during a tap or a key.
function wake() {
  if (!document.querySelector("main[data-sound]") || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

// Starting takes a while. The window hears of a form last, when its request is already on the way.
addEventListener("submit", wake);
document.addEventListener("animationstart", ({ target, animationName }) => {
  play(target.id === "outcome" ? soundOfResult(target) : SOUND_OF_ANIMATION[animationName]);
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-chip]")) return;
  wake();
  play("chip");
});

// Where nothing moves, one sound stands for all that has just happened.
function soundForStillCards() {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches || document.querySelector(".still")) return;
  const outcome = document.querySelector("#outcome.reveal");
  play(outcome ? soundOfResult(outcome) : document.querySelector(".new") && "card");
}

document.addEventListener("upcard:shown", soundForStillCards);

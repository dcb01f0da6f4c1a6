// A chime of two notes, made in the browser.

const PITCHES = [660, 880];
const NOTE_SECONDS = 0.18;
const LOUDNESS = 0.15;

/** @type {AudioContext | null} */
let context = null;

/** Call this in a click: until then a browser lets no page make a sound. */
export function allowSound() {
  context ??= new AudioContext();
  context.suspend();
}

export async function chime() {
  if (!context) return;
  const audio = context;
  await audio.resume();
  PITCHES.forEach((frequency, place) => {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    // A running context keeps a phone's audio hardware awake.
    if (place === PITCHES.length - 1) tone.addEventListener("ended", () => audio.suspend());
  });
}

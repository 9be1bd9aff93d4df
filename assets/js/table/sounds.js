// Quiet synthesised sounds, so that there are no files to load.

import { preferences } from "../shared/preferences.js";

// Each is a run of notes, in hertz.
const TUNES = { card: [190], flip: [330], cancel: [660, 880], out: [440, 330], knock: [110, 0, 110], won: [523, 659, 784, 1047], turn: [784, 1047] };
const NOTE_SECONDS = 0.09;
let audio;

export const sound = (name) => preferences.sound && play(name);

export function play(name) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}

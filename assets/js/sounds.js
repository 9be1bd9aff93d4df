// The sounds of a card table, made from noise and plain tones. A table loads this only once sound is turned on.

const audio = new AudioContext();
const noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);

/** Times are in seconds from now. It swells for `attack` and dies away by `length`. */
function shape(source, through, { at = 0, attack = 0.002, length, level }) {
  const [start, volume] = [audio.currentTime + at, new GainNode(audio, { gain: 0 })];
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  (through ? source.connect(through) : source).connect(volume).connect(audio.destination);
  source.start(start, Math.random() / 2);
  source.stop(start + length);
  return start;
}

/** Card against card or cloth. No two are quite alike. */
function rustle({ from, to = from, sharpness = 0.8, ...envelope }) {
  const [band, drift] = [new BiquadFilterNode(audio, { type: "bandpass", Q: sharpness }), 0.9 + Math.random() / 5];
  const start = shape(new AudioBufferSourceNode(audio, { buffer: noise }), band, envelope);
  band.frequency.setValueAtTime(from * drift, start).exponentialRampToValueAtTime(to * drift, start + envelope.length);
}

function tone({ from, to = from, ...envelope }) {
  const note = new OscillatorNode(audio);
  const start = shape(note, null, envelope);
  note.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + envelope.length);
}

const bells = (...notes) => notes.forEach((from, index) => tone({ from, at: index * 0.11, length: 0.5, level: 0.08 }));

function knuckle(at) {
  tone({ at, from: 230, to: 110, length: 0.09, level: 0.6 });
  rustle({ at, from: 750, sharpness: 4, length: 0.06, level: 1.2 }); // which a phone's small speaker can make
}

const SOUNDS = {
  slide: () => rustle({ from: 2200, to: 4800, attack: 0.05, length: 0.16, level: 0.2 }),
  place() {
    rustle({ from: 1500, to: 600, length: 0.06, level: 0.6 });
    tone({ from: 150, to: 80, length: 0.05, level: 0.15 });
  },
  flip() {
    rustle({ from: 5200, sharpness: 1.5, length: 0.025, level: 0.45 });
    rustle({ at: 0.05, from: 2600, to: 1300, length: 0.05, level: 0.45 });
  },
  deal() {
    for (let card = 0; card < 8; card++) {
      rustle({ at: card * 0.07 + Math.random() / 80, from: 4200, to: 1700, attack: 0.012, length: 0.06, level: 0.35 });
    }
  },
  knock: () => [0, 0.17].forEach(knuckle),
  birdie: () => [0, 0.13, 0.22].forEach((at) => tone({ at, from: 2500, to: 3700, attack: 0.02, length: 0.09, level: 0.07 })),
  cancel: () => bells(660, 880),
  out: () => bells(440, 330),
  won: () => bells(523, 659, 784, 1047),
  turn: () => bells(784, 1047),
};

export function play(name) {
  audio.resume();
  SOUNDS[name]();
}

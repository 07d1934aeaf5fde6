/** Short, quiet sounds, made on the spot. */
export type Sound = 'coins' | 'stamp' | 'knock' | 'card' | 'whistle';

const VOLUME = 0.22;
/** A running context keeps the device's audio awake, and no sound lasts this long. */
const REST_AFTER_MS = 1500;

let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Notes that swell for `attack` seconds and then die away. A pitch may glide to a second one. */
interface Voice {
  after?: number;
  attack?: number;
  lasts: number;
  level: number;
  pitch: [from: number, to?: number];
  /** Noise around the pitch, and not a tone. */
  noise?: true;
}

const VOICES: Record<Sound, Voice[]> = {
  coins: [0, 0.07, 0.12].flatMap((after, coin): Voice[] =>
    [2700, 4150].map((pitch) => ({ after, lasts: 0.16, level: 0.16, pitch: [pitch + coin * 230] })),
  ),
  stamp: [
    { lasts: 0.2, level: 1, pitch: [150, 55] },
    { lasts: 0.08, level: 0.7, pitch: [700], noise: true },
  ],
  knock: [{ lasts: 0.08, level: 0.7, pitch: [420, 190] }],
  card: [{ attack: 0.05, lasts: 0.17, level: 0.7, pitch: [1500, 4200], noise: true }],
  whistle: [
    [0, 0.2],
    [0.22, 0.6],
  ].flatMap(([after, lasts = 0]) =>
    [587, 698, 880].map((pitch): Voice => ({
      after,
      attack: 0.07,
      lasts,
      level: 0.2,
      pitch: [pitch * 0.97, pitch],
    })),
  ),
};

function noiseSource(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

/** Plays a sound. A browser allows that only once the page has been pressed. */
export function playSound(sound: Sound): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), REST_AFTER_MS);
  for (const {
    after = 0,
    attack = 0.004,
    lasts,
    level,
    pitch: [from, to = from],
    noise,
  } of VOICES[sound]) {
    const start = context.currentTime + after;
    const source = noise ? noiseSource(context, lasts) : new OscillatorNode(context);
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + lasts);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * VOLUME, start + attack)
      .exponentialRampToValueAtTime(0.001, start + lasts);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + lasts);
  }
}

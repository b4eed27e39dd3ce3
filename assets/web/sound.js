// The game's sounds, and the buzz of a long press.

/** @type {AudioContext | undefined} */
let speaker;

// A browser allows sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (speaker ??= new AudioContext()).resume().catch(() => {}), true);
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 * @param {number} loudness
 */
export function play(samples, rate, loudness) {
  if (!speaker) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples.map((sample) => sample * loudness), 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}

/** Safari and Firefox have no way to. */
export function buzz() {
  navigator.vibrate?.(25);
}

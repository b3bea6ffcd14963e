const SHINGLE_WORDS = 3;
const SAMPLE_SIZE = 32;

/** With fewer shingles than this in common view, two samples say too little. */
const LEAST_EVIDENCE = 8;

/**
 * The smallest hashes of a text's runs of three words, in order (Broder's bottom-k sketch).
 * Copies of a text share them, whatever was cut or added around it.
 */
export function fingerprintOf(wordHashes: readonly number[]): Int32Array {
  const sample = new Int32Array(SAMPLE_SIZE);
  const span = Math.min(SHINGLE_WORDS, wordHashes.length);
  let size = 0;
  for (let end = Math.max(span, 1); end <= wordHashes.length; end++) {
    let hash = 0;
    for (let i = end - span; i < end; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ wordHashes[i], 0x2c1b3c6d);
    if (size === SAMPLE_SIZE && hash > sample[size - 1]) continue;
    let place = size;
    while (place > 0 && sample[place - 1] > hash) place--;
    if (place > 0 && sample[place - 1] === hash) continue;
    size = Math.min(size + 1, SAMPLE_SIZE);
    for (let i = size - 1; i > place; i--) sample[i] = sample[i - 1];
    sample[place] = hash;
  }
  return sample.subarray(0, size);
}

/** About what share of the first text is also in the second. */
export function containment(part: Int32Array, whole: Int32Array): number {
  // Past its largest hash, a full sample cannot say what the text holds.
  const horizon = whole.length === SAMPLE_SIZE ? whole[SAMPLE_SIZE - 1] : Number.POSITIVE_INFINITY;
  let visible = 0;
  let shared = 0;
  for (; visible < part.length && part[visible] <= horizon; visible++) {
    if (whole.includes(part[visible])) shared++;
  }
  return visible === 0 || visible < Math.min(LEAST_EVIDENCE, part.length) ? 0 : shared / visible;
}

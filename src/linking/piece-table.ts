import { Tokenizer } from '@huggingface/tokenizers';
import { remembered } from '../schema/remembered.js';
import { UNSPACED_SCRIPTS } from '../text/words.js';

/** Many signs keep names and rare words apart far better than a few exact numbers of the same size. */
export const DIMENSIONS = 384;
export const ROW_INTS = DIMENSIONS / 32;

/** A piece of a word, the logarithm of its chance in the tokenizer's model, and how telling it is. */
export type Piece = [text: string, logChance: number, weight: number];

/** Multilingual vectors for pieces of words, in which a word lies near its translations. */
export interface PieceTable {
  /** Places in the table. */
  piecesOf(word: string): readonly number[];
  weights: Float32Array;
  /** For each piece, one bit for each dimension: the sign of its vector there. */
  signs: Int32Array;
}

export const WORD_START = '▁';
const UNSPACED = new RegExp(`^[${UNSPACED_SCRIPTS}]`, 'u');
const LONGEST_WORD = 40;
const CACHED_WORDS = 50_000;

export function asInModel(word: string): string {
  const plain = word.slice(0, LONGEST_WORD).normalize('NFKC');
  return UNSPACED.test(plain) ? plain : WORD_START + plain;
}

/** Splits a word as a SentencePiece unigram model does. The first piece stands for any unknown character. */
export function splitterFor(pieces: readonly Piece[]): PieceTable['piecesOf'] {
  const model = { type: 'Unigram', vocab: pieces, unk_id: 0 };
  const steps = { normalizer: null, pre_tokenizer: null, post_processor: null, decoder: null, added_tokens: [] };
  const tokenizer = new Tokenizer({ model, ...steps }, {});
  return remembered(CACHED_WORDS, (word) => tokenizer.encode(asInModel(word)).ids);
}

export function pieceTable(pieces: readonly Piece[], signs: Int32Array): PieceTable {
  if (signs.length !== pieces.length * ROW_INTS) throw new Error('its vectors do not fit its pieces');
  return { piecesOf: splitterFor(pieces), weights: Float32Array.from(pieces, (piece) => piece[2]), signs };
}

/** Adds a piece's vector, times a weight, to a sum. */
export function addPiece(sum: Float32Array, { signs }: PieceTable, piece: number, weight: number): void {
  for (let i = 0; i < ROW_INTS; i++) {
    const bits = signs[piece * ROW_INTS + i];
    for (let bit = 0; bit < 32; bit++) sum[32 * i + bit] += weight * (2 * ((bits >>> bit) & 1) - 1);
  }
}

/** Sets the bits of an empty row. */
export function writeSigns(vector: ArrayLike<number>, signs: Int32Array, row: number): void {
  for (let i = 0; i < DIMENSIONS; i++) signs[row * ROW_INTS + (i >> 5)] |= Number(vector[i] > 0) << (i & 31);
}

const PAIRS = 0x55555555;
const NIBBLES = 0x33333333;
const BYTES = 0x0f0f0f0f;

/** The share of dimensions in which two rows agree, less the share in which they do not. */
export function agreement(signs: Int32Array, row: number, otherSigns: Int32Array, otherRow: number): number {
  let counts = 0;
  // Counts the differing bits of three integers at a time, in fields that grow from two bits to eight.
  for (let i = row * ROW_INTS, j = otherRow * ROW_INTS, end = i + ROW_INTS; i < end; i += 3, j += 3) {
    const a = signs[i] ^ otherSigns[j];
    const b = signs[i + 1] ^ otherSigns[j + 1];
    const c = signs[i + 2] ^ otherSigns[j + 2];
    const x = (a - ((a >>> 1) & PAIRS) + (c & PAIRS)) | 0;
    const y = (b - ((b >>> 1) & PAIRS) + ((c >>> 1) & PAIRS)) | 0;
    const sum = ((x & NIBBLES) + ((x >>> 2) & NIBBLES) + (y & NIBBLES) + ((y >>> 2) & NIBBLES)) | 0;
    counts = (counts + (sum & BYTES) + ((sum >>> 4) & BYTES)) | 0;
  }
  const differing = (counts & 255) + ((counts >>> 8) & 255) + ((counts >>> 16) & 255) + (counts >>> 24);
  return 1 - (2 * differing) / DIMENSIONS;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Scales a vector, in place, to a length of one. */
export function normalized<V extends Float32Array | Float64Array>(vector: V): V {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

const SHARED_VALUES = new Int32Array(4_096);
const SHARED_BYTES = Buffer.from(SHARED_VALUES.buffer);

/** Text is far smaller in memory than an array of numbers, and quicker to clone and to write as JSON. */
export function pack(values: ArrayLike<number>): string {
  if (values.length > SHARED_VALUES.length) return Buffer.from(Int32Array.from(values).buffer).toString('base64');
  SHARED_VALUES.set(values);
  return SHARED_BYTES.toString('base64', 0, values.length * Int32Array.BYTES_PER_ELEMENT);
}

export function unpack(text: string): Int32Array {
  // Small buffers come from Node's pool, aligned to eight bytes, which is far quicker than an array of their own.
  const bytes = Buffer.from(text, 'base64');
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
}

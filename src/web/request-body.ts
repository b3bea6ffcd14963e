import { NewsfoldError } from '../schema/errors.js';
import { LIMITS, tooLarge } from '../schema/limits.js';
import { Refusal } from './refusal.js';
import type { WebContext } from './route.js';

export const REQUEST_LIMITS = {
  /** A body of articles. */
  articlesBytes: LIMITS.documentBytes,
  /** Any other body. */
  jsonBytes: 100_000,
  /** All the bodies that one process holds at a time. */
  heldBytes: 3 * LIMITS.documentBytes,
} as const;

let heldBytes = 0;

/** Reads a request's body, and counts it against the process's budget until `use` has finished. */
export async function withBody<T>(c: WebContext, mostBytes: number, use: (body: Buffer) => Promise<T>): Promise<T> {
  const checkSize = (bytes: number): void => {
    if (bytes > mostBytes) throw tooLarge('the request', mostBytes);
  };
  checkSize(Number(c.req.header('content-length') ?? 0));
  const encoding = c.req.header('content-encoding') ?? 'identity';
  if (encoding !== 'identity') throw new NewsfoldError('unknown-format', `send the body without ${encoding} encoding`);

  let bytes = 0;
  try {
    const chunks: Buffer[] = [];
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of c.env.incoming.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      heldBytes += chunk.length;
      checkSize(bytes);
      if (heldBytes > REQUEST_LIMITS.heldBytes) throw new Refusal('too-fast', 'too many large requests at once');
      chunks.push(chunk);
    }
    return await use(Buffer.concat(chunks.splice(0)));
  } finally {
    heldBytes -= bytes;
  }
}

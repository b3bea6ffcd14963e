import { hash } from 'node:crypto';

/** A short name for some values, which no other values will share. Ids depend on it: it must never change. */
export function digest(...parts: (string | undefined)[]): string {
  return hash('sha256', parts.join('\0')).slice(0, 20);
}

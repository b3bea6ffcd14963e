import { remembered } from '../schema/remembered.js';

/** Latin-1, and the usual dashes, quotation marks and currency signs. */
const WESTERN = String.raw`\0-\xff\u2000-\u20af`;
const NOT_WESTERN = new RegExp(`[^${WESTERN}]`);
const WESTERN_CHARACTERS = String.fromCharCode(...Array(0x20b0).keys()).replace(new RegExp(NOT_WESTERN, 'g'), '');

/** The Western characters of a property such as `\p{Lu}`, for use in a class. */
const westernPartOf = remembered(20, (property) =>
  (WESTERN_CHARACTERS.match(new RegExp(property, 'gu')) ?? []).join(''),
);

function narrowed(source: string): string {
  let isInClass = false;
  return source.replace(/\\p\{\w+\}|\\.|[[\]]/g, (piece) => {
    if (piece.length === 1) isInClass = piece === '[';
    if (!piece.startsWith('\\p')) return piece;
    return isInClass ? westernPartOf(piece) : `[${westernPartOf(piece)}]`;
  });
}

/**
 * A pattern with many classes of letters, such as `\p{Lu}`. V8 takes up to 50 ms to compile one for all of Unicode, so
 * that waits for the first text that needs it.
 */
export function letterPattern(source: string): (text: string) => RegExpExecArray | null {
  let western: RegExp | undefined;
  let whole: RegExp | undefined;
  return (text) => {
    if (NOT_WESTERN.test(text)) {
      whole ??= new RegExp(source, 'u');
      return whole.exec(text);
    }
    western ??= new RegExp(narrowed(source));
    return western.exec(text);
  };
}

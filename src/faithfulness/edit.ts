import type { Span } from '../english/reading/statement.js';

export type EditKind =
  /** A title's label or site, a link to the sentence before, an age, a ticker. */
  | 'label'
  | 'connective'
  | 'clutter'
  /** A wordy phrase said plainly. */
  | 'plain'
  | 'aside'
  /** Where, how or to whom something was said. */
  | 'occasion'
  | 'speaker'
  /** A day that only says that this happened now, left out. */
  | 'day'
  /** A day such as "yesterday", given as a date. */
  | 'date'
  /** The unfinished end of a teaser. */
  | 'stump'
  /** A figure that has moved on. */
  | 'figure'
  | 'name'
  | 'acronym'
  | 'join'
  | 'split';

/** A span of a quote that gives way to `text`. Rules and models all propose this one type. */
export interface Edit extends Span {
  kind: EditKind;
  text: string;
}

export const cut = (kind: EditKind, start: number, end: number): Edit => ({ kind, start, end, text: '' });

export const capitalized = (text: string): string =>
  text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

export const byPlace = (a: Edit, b: Edit): number => a.start - b.start || a.end - b.end;

/** Of edits that overlap, the first given wins. */
export function compatible(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  // A small word that is put in before another has no place once that one has changed.
  const isLost = (word: Edit, other: Edit): boolean =>
    word.kind === 'plain' &&
    word.start === word.end &&
    ((word.start === other.start && other.kind !== 'name') ||
      (word.start === other.end && other.kind === 'occasion' && other.start === 0));
  const isApart = (a: Edit, b: Edit): boolean =>
    (a.end <= b.start || a.start >= b.end) && !isLost(a, b) && !isLost(b, a);
  for (const edit of edits) if (kept.every((other) => isApart(edit, other))) kept.push(edit);
  return kept.sort(byPlace);
}

export function applyEdits(quote: string, edits: readonly Edit[]): string {
  if (edits.length === 0) return quote;
  let text = '';
  let from = 0;
  for (const edit of compatible(edits)) {
    text += quote.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  text += quote.slice(from);
  return edits.some(({ start }) => start === 0) ? capitalized(text) : text;
}

const UNTIDY = /[^ -^a-~\u00c0-\u1fff\u2010-\u2027\u3001-\ufdff]| [ ,.]|''/;

/** A quote on one line, with plain marks. The offsets of edits are those of this text. */
export function plainQuote(quote: string): string {
  return UNTIDY.test(quote) || quote.startsWith(' ') || quote.endsWith(' ')
    ? quote
        .replace(/[\u00ad\u200b\u2060\ufeff]|(?<=^|\s)[\u200c\u200d]/g, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .replace(/``|''/g, '"')
        .replaceAll('`', "'")
        .replaceAll(' _ ', ' — ')
        .replace(/ (?=[,.](?: [^.]|$))/g, '')
        .trim()
    : quote;
}

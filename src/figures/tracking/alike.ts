import { entryOf } from '../../english/lexicon/entries.js';
import { EVERYONE } from '../../english/lexicon/measures.js';
import { cosineOf, vectorOf } from '../../english/lexicon/word-vectors.js';
import type { Mention } from '../finding/mention.js';
import { countsPeople } from './figure.js';

// What the measures, subjects and places of two figures say of them.

export type Named = Pick<Mention, 'measure' | 'unit' | 'subject' | 'scope' | 'names' | 'total'>;

export const isSameKind = (a: Named, b: Named): boolean => a.measure === b.measure && a.unit === b.unit;

export function mayBeSameSubject(figure: Named, { subject, measure, total }: Named): boolean {
  if (figure.subject === subject) return true;
  const isEveryone = (word = 'people'): boolean => EVERYONE.has(word);
  return countsPeople(measure) && ((total === true && !subject) || (isEveryone(figure.subject) && isEveryone(subject)));
}

/** "Varrow" is "Varrow Harbour". */
function isSameName(a: string, b: string): boolean {
  if (a.includes(' and ') !== b.includes(' and ')) return false;
  const [shorter, longer] = [a.split(' '), b.split(' ')].sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/** Whether the two are of different places or holders. */
export function isElsewhere(a: Named, b: Named): boolean {
  if (a.scope && b.scope) return !isSameName(a.scope, b.scope);
  return !!a.names && !!b.names && !a.names.some((name) => b.names?.some((other) => isSameName(name, other)));
}

/** Whether nothing in their words tells the two apart. */
export const isAlike = (figure: Named, mention: Named): boolean =>
  isSameKind(figure, mention) && !isElsewhere(figure, mention) && mayBeSameSubject(figure, mention);

/** By its first letters, so that "Mexican" is known from "Mexico". */
export const isIn = (text: string, name: string): boolean =>
  name.split(' ').some((word) => word !== 'the' && text.includes(word.slice(0, 5)));

/** What a figure counts. */
export const nounOf = ({ vague, unit, measure, subject }: Named & Pick<Mention, 'vague'>): string =>
  vague && !unit ? measure : (subject ?? 'people');

export const nounLikeness = (a: string, b: string): number =>
  cosineOf(vectorOf(entryOf(a).key), vectorOf(entryOf(b).key));

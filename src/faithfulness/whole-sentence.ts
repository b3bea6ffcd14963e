import { INTRANSITIVES, isReport } from '../english/lexicon/word-classes.js';
import { isStatement } from '../english/reading/statement.js';
import { hasComplement, type Word } from '../english/reading/structure.js';
import { type Alignment, align, isHeadlinePassive, type Restatement } from './alignment.js';

// For the compressions of `rewrite` and the `semantic` method, which may cut where the gate would not.

const OPENS_MORE = /^(?:determiner|possessive|preposition|conjunction|subordinator|relative|bound|modal|auxiliary)$/;

export function isBalanced(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/["“”]|``|''/g) % 2 === 0 && count(/\(/g) === count(/\)/g) && count(/\[/g) === count(/\]/g);
}

/** A cut may follow a whole phrase or a verb, and never a word that waits for the next. */
function isCutShort({ source, sentence, originOf, kept }: Alignment, word: Word): boolean {
  const origin = originOf.get(word);
  const following = origin && source.words[origin.index + 1];
  const next = sentence.words[word.index + 1];
  if (!origin || !following || kept.has(following)) return false;
  const isInPhrase = origin.phrase !== undefined && origin.index < origin.phrase.head.index && origin.kind !== 'name';
  const isLast = !next || next.kind === 'mark' || next.kind === 'preposition' || next.kind === 'conjunction';
  return isLast && (isInPhrase || (OPENS_MORE.test(origin.kind) && following.kind !== 'mark'));
}

function keepsComplement({ source, sentence }: Alignment, { clause, origin }: Restatement): boolean {
  if (isReport(clause.verb) && hasComplement(source, origin)) return hasComplement(sentence, clause);
  const needsObject = origin.objects.length > 0 && !origin.isPassive && !INTRANSITIVES.has(origin.verb.lower);
  return !needsObject || clause.isPassive || sentence.words.some(({ index }) => index > clause.verb.index);
}

/** Whether a compression of `source` reads as a whole English sentence. */
export function isWholeSentence(text: string, source: string): boolean {
  if (text === source) return true;
  const alignment = align([source], text);
  const { sentence, restatements, originOf } = alignment;
  if (!isBalanced(text) || !isStatement(sentence)) return false;
  const [first] = sentence.words;
  const opensMidway = originOf.get(first)?.index !== 0 && /^(?:relative|conjunction|possessive|mark)$/.test(first.kind);
  return (
    !opensMidway &&
    !sentence.words.some((word) => isCutShort(alignment, word)) &&
    restatements.every((one) => keepsComplement(alignment, one) && !(one.clause.isTensed && isHeadlinePassive(one)))
  );
}

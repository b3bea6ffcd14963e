import { remembered } from '../../schema/remembered.js';
import { parse } from './clauses.js';
import { resolveReferences } from './references.js';
import type { Reading } from './structure.js';
import { tag } from './tagging.js';
import { readWords } from './words.js';

const QUOTATIONS_PER_SENTENCE = 10_000;

/** Reads sentences as one passage. The words at the places `verbs` are taken for verbs if they can be. */
export function readWithVerbs(sentences: readonly string[], verbs: readonly number[]): Reading {
  let passage: Reading = { words: [], phrases: [], clauses: [] };
  for (let number = 0; number < sentences.length; number++) {
    const words = readWords(sentences[number]);
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      word.index = passage.words.length + at;
      word.sentence = number;
      if (word.quotation > 0) word.quotation += QUOTATIONS_PER_SENTENCE * number;
    }
    tag(words, verbs);
    const { phrases, clauses } = parse(words);
    if (number === 0) {
      passage = { words, phrases, clauses };
      continue;
    }
    passage.words.push(...words);
    passage.phrases.push(...phrases);
    passage.clauses.push(...clauses);
  }
  resolveReferences(passage);
  return passage;
}

/** Enough for the shortlisted sentences of the stories that are summarized together. */
const CACHED_READINGS = 2_000;
/** Five times a long news sentence. The reading of anything longer is empty, so that nothing is sure of it. */
export const LONGEST_SENTENCE = 1_500;

/** The one reading of an English sentence, made when first asked for. Never change the result. */
export const readSentence = remembered(CACHED_READINGS, (text) =>
  readWithVerbs(text.length > LONGEST_SENTENCE ? [] : [text], []),
);

const readJoined = remembered(32, (text) => readWithVerbs(text.split('\0'), []));

/** Reads sentences as one passage, in which a pronoun may refer to an earlier sentence. Never change the result. */
export const read = (sentences: readonly string[]): Reading =>
  sentences.length === 1
    ? readSentence(sentences[0])
    : readJoined(sentences.map((sentence) => sentence.replaceAll('\0', ' ')).join('\0'));

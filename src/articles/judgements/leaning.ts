// Whether a sentence can be understood only after the one before it.
import { BODIES, CLAIM_NOUNS } from '../../english/lexicon/word-classes.js';
import { readSentence } from '../../english/reading/read.js';
import { isPerson } from '../../english/reading/references.js';
import { attributionsOf, isStatement } from '../../english/reading/statement.js';
import { isPlural, isPossessive, type Phrase, type Reading, type Word } from '../../english/reading/structure.js';
import { remembered } from '../../schema/remembered.js';
import { wordSet } from '../../text/stop-words.js';
import { baseLanguage } from '../../text/terms.js';
import { type Features, feature, shippedClassifier } from './classifier.js';
import { bareDefinites } from './pointers.js';

const THIRD_PERSON = /^(?:he|she|it|they|his|her|its|their)$/;
const POINTING = /^(?:this|that|these|those|such|other|another|same|both|similar)$/;

/** What is learned of one of these holds for the others. */
const LINKS = wordSet(`
  but yet still however instead though also too either meanwhile thus therefore indeed then again nevertheless
  nonetheless moreover furthermore likewise similarly otherwise rather consequently additionally besides actually
  here there else others latter former
`);

const shapeOf = (word: Word | undefined): string =>
  !word ? '' : word.isOpen || word.kind === 'number' ? word.kind : word.key;

/** What stands before a pronoun that it could stand for. */
function antecedentsBefore({ phrases }: Reading, { index, key }: Word): string {
  const earlier = phrases.filter(({ head, isTime }) => head.index < index && !isTime && head.kind !== 'pronoun');
  const fits = (phrase: Phrase): boolean => {
    if (/^(?:he|she|his|her)$/.test(key)) return phrase.head.kind === 'name' || isPerson(phrase);
    return /^(?:they|their)$/.test(key) ? isPlural(phrase.head) : !isPerson(phrase) && !isPlural(phrase.head);
  };
  const fitting = earlier.filter(fits);
  if (fitting.length === 0) return earlier.length > 0 ? 'unfit' : 'none';
  return fitting.some((phrase) => phrase.clause?.subjects.includes(phrase)) ? 'subject' : 'other';
}

function addPronounSigns(reading: Reading, word: Word, signs: string[]): void {
  const { words, clauses } = reading;
  // "Before it sank, the ferry…" points forward.
  const subject = clauses.find(({ link }) => link === 'main')?.subjects[0];
  if (subject && subject.head.kind !== 'pronoun' && word.index < subject.words[0].index && word.quotation === 0) {
    signs.push('before subject', `before subject ${subject.head.kind} ${word.key}`);
    return;
  }
  const before = antecedentsBefore(reading, word);
  const kind = `${word.key === 'it' || word.key === 'its' ? 'thing' : /^the/.test(word.key) ? 'many' : 'person'} ${word.quotation > 0}`;
  const clause = word.phrase?.clause;
  signs.push(`pronoun ${kind} ${before}`);
  signs.push(`pronoun ${word.lower} ${before}`);
  const role = isPossessive(word) ? 'owner' : clause?.subjects.includes(word.phrase as Phrase) ? 'subject' : 'object';
  if (word.quotation === 0) {
    if (role === 'subject' && clause?.link === 'complement') signs.push(`reported ${before}`);
    signs.push(`unquoted ${before === 'none' || before === 'unfit'} ${role}`);
    signs.push(`unquoted ${kind} ${role} ${before} ${clause?.link === 'main'}`);
    const nouns = reading.phrases.filter(({ head, isTime }) => head.index < word.index && !isTime).length;
    signs.push(`after nouns ${role} ${Math.min(3, nouns)}`);
  }
  if (clause && word.quotation === 0 && !isPossessive(word) && attributionsOf(reading).includes(clause))
    signs.push(`speaker ${kind} ${before} ${words[word.index - 1]?.key === ','}`);
  // "It is illegal to…" points forward.
  if (word.key === 'it' && clause?.subjects.includes(word.phrase as Phrase)) {
    const later = clauses.find(({ verb, link }) => verb.index > clause.verb.index && link !== 'main');
    signs.push(`it ${before} ${later?.link}`);
    signs.push(`it ${clause.verb.key} ${shapeOf(words[clause.verb.index + 1])} ${later?.link}`);
  }
}

/** "The remarks came…" points back more surely than "…said the mayor" does. */
function addDefiniteSigns(reading: Reading, subject: Phrase | undefined, signs: string[]): void {
  for (const phrase of bareDefinites(reading)) {
    if (phrase.head.quotation > 0) continue;
    const { lower } = phrase.head;
    const place = phrase === subject ? 'subject' : 'other';
    const sort = isPerson(phrase) ? 'person' : BODIES.has(lower) ? 'body' : CLAIM_NOUNS.has(lower) ? 'claim' : 'thing';
    signs.push(`the ${place} ${sort}`, `the ${phrase.head.key}`);
  }
}

function signsOf(reading: Reading): string[] {
  const signs: string[] = [];
  const { words, clauses } = reading;
  const [first, second, third] = words;
  signs.push('bias', `first ${first?.lower}`, `two ${first?.lower} ${second?.lower}`);
  signs.push(
    `shapes ${shapeOf(first)} ${shapeOf(second)}`,
    `shapes ${shapeOf(first)} ${shapeOf(second)} ${shapeOf(third)}`,
  );
  signs.push(`length ${Math.round(2 * Math.log2(1 + words.length))}`);
  signs.push(`statement ${isStatement(reading)}`);
  const unquoted = words.filter(({ quotation, kind }) => quotation === 0 && kind !== 'mark');
  if (unquoted.length < words.length / 2) signs.push(`quoted ${Math.min(6, unquoted.length)}`);
  if (!unquoted.some(({ kind }) => kind === 'name')) signs.push('no name');
  const main = clauses.find(({ link }) => link === 'main');
  const [subject] = main?.subjects ?? [];
  if (main && subject) {
    signs.push(`subject ${subject.head.lower}`, `verb ${main.verb.key}`);
    signs.push(`subject ${shapeOf(subject.words[0])} ${subject.head.kind} ${subject.isSpecified}`);
  }
  addDefiniteSigns(reading, subject, signs);
  signs.push(`names ${Math.min(4, reading.phrases.filter(({ head }) => head.kind === 'name').length)}`);
  if (words.some(({ kind, key }) => kind === 'time' && key.endsWith('day'))) signs.push('dated');
  if (main) signs.push(`main ${main.verb.form} ${main.verb.key === 'be'}`);
  const met = new Set<string>();
  for (const word of words) {
    const { key, lower, kind, index, quotation, phrase } = word;
    const place = quotation > 0 ? 'quoted' : index <= (main?.verb.index ?? 0) ? 'early' : 'late';
    const next = words[index + 1];
    if (quotation === 0 && LINKS.has(lower))
      signs.push(`link ${index === 0 ? 'first' : place} ${next?.key === ','}`, `link ${lower} ${place}`);
    if (quotation === 0 && /^th(?:at|is|[eo]se)$/.test(lower) && !phrase?.isTime && (phrase || next?.kind === 'noun'))
      signs.push(`demonstrative ${!!phrase}`);
    if (THIRD_PERSON.test(key) && !met.has(key)) addPronounSigns(reading, word, signs);
    else if (POINTING.test(lower)) {
      const role = phrase ? `${phrase.head === word} ${phrase.isTime}` : kind;
      signs.push(`points ${lower} ${role}`, `points ${role} ${place}`, `points ${lower} ${shapeOf(next)}`);
    } else if (kind === 'adverb' || kind === 'pronoun' || kind === 'time')
      signs.push(`word ${lower} ${place}`, `word ${lower} ${quotation > 0}`);
    met.add(key);
  }
  return signs;
}

export const leaningFeatures = (sentence: string): Features => [
  ...new Set(signsOf(readSentence(sentence)).map(feature)),
];

/** Without a reading, only a pronoun or a connective at the start can be told. */
const LEANING_OPENERS = new Map([
  [
    'de',
    /^(?:Er|Sie|Es|Seine?|Ihre?|Dies\w*|Da(?:bei|mit|zu|für|nach|her|rauf)|Doch|Aber|Auch|Zudem|Außerdem|Deshalb)\s/,
  ],
  [
    'es',
    /^(?:Él|Ella|Ell[oa]s|Sus?|Es[te]\w{0,3}(?! (?:lunes|martes|miércoles|jueves|viernes|sábado|domingo))|Pero|Además|Sin embargo|También)[\s,]/,
  ],
  ['fr', /^(?:Ils?|Elles?|Son|Sa|Ses|Ce(?! \w+di\b| dimanche)|Cet|Cette|Ces|Cela|Mais|Et|Toutefois|Cependant)[\s,]/],
  ['it', /^(?:Lui|Lei|Loro|Quest[oaie]|Ma|Inoltre|Tuttavia)[\s,]/],
  ['pt', /^(?:El[ea]s?|Seus?|Suas?|Es[st][ea]s?|Isso|Mas|Além disso)[\s,]/],
  ['nl', /^(?:Hij|Zij|Ze|Zijn|Haar|Dit|Dat|Deze|Maar|Ook)\s/],
  ['ru', /^(?:Он[аио]?|Его|Её|Их|Эт\S+|Но|Однако|Также)[\s,]/],
  ['zh', /^(?:他|她|它|这|這|该|該|其|此|但|然而|不过|因此)/],
  ['ja', /^(?:彼|これ|この|それ|その|しかし|また|一方)/],
  ['ar', /^و?(?:هو|هي|هم|هذا|هذه|ذلك|لكن|كما|أضاف|أضافت)\s/],
  ['hi', /^(?:वह|वे|उन्होंने|उसने|उनक[ाीे]|उसक[ाीे]|यह|इसके|इससे|लेकिन|हालांकि)[\s,]/],
]);

const classify = shippedClassifier('leaning');
const CACHED_SENTENCES = 2_000;
const judgeEnglish = remembered(CACHED_SENTENCES, (sentence) => classify(leaningFeatures(sentence))[0]);

export function judgeLeaning(sentence: string, language: string): number {
  const base = baseLanguage(language);
  if (base === 'en') return judgeEnglish(sentence);
  return LEANING_OPENERS.get(base)?.test(sentence) || /^["“„«»「]/.test(sentence) ? 1 : 0;
}

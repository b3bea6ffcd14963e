// What a sentence's words alone say of it. This runs on every article, so it needs no reading.

import { NEGATIONS } from '../../english/lexicon/claim-words.js';
import { EVALUATIONS } from '../../english/lexicon/evaluations.js';
import { FALSEHOODS, RUMOURS } from '../../english/lexicon/falsehood.js';
import { pair } from '../../schema/hash.js';
import { remembered } from '../../schema/remembered.js';
import { outsideQuotations, splitByVoice } from '../../text/quotations.js';
import { baseLanguage, holdsLink, sharedTokens, type Token } from '../../text/terms.js';
import { type Features, feature, shippedClassifier } from './classifier.js';

/** The chances that a sentence is each of these. Only `boilerplate` is known outside English. */
export interface Wording {
  /** A site's own text: an offer, a notice, a credit, a biography, a caption, a pointer to other articles. */
  boilerplate: number;
  /** Its writer's own judgement. */
  opinion: number;
  /** It calls what was just stated false, or a mere rumour. */
  refutation: number;
  /** It speaks of a false story. */
  rumour: number;
}

export const WORDING_QUESTIONS = ['boilerplate', 'opinion', 'refutation', 'rumour'] as const;

const [
  START,
  END,
  NAME,
  NUMBER,
  WORD,
  STEM,
  QUOTED,
  OPENS,
  SHAPES,
  LETTERS,
  MARK,
  LENGTH,
  CAPITALS,
  ENDING,
  LINK,
  BIAS,
] = 'start end name number word stem quoted opens shapes letters mark length capitals ending link bias'
  .split(' ')
  .map(feature);

/** Enough for any site's message. */
const JUDGED_CHARACTERS = 600;
const TELLING_MARKS = /[:|@?!()[/©§;…—–>•#*]/g;
const OPENING_WORDS = 3;
const FIRST_IDEOGRAPH = 0x3040;

/** Runs of four letters, or of two ideographs, find a stem in languages whose words we cannot take apart. */
function addLetterRuns(text: string, features: Features): void {
  const lower = ` ${text.toLowerCase()} `;
  for (let at = 0; at + 1 < lower.length; at++) {
    const length = lower.charCodeAt(at) >= FIRST_IDEOGRAPH ? 2 : 4;
    let run = LETTERS;
    for (let i = at; i < at + length; i++) run = pair(run, i < lower.length ? lower.charCodeAt(i) : 0);
    const space = lower.indexOf(' ', at + 1);
    if (space >= at + length - 1) features.push(run);
  }
}

/** What is learned of one word of a class holds for the others. A later class wins. */
const CLASSES = new Map(
  Object.entries({ EVALUATIONS, NEGATIONS, RUMOURS, FALSEHOODS }).flatMap(([name, words]) =>
    [...words].map((word) => [feature(word), feature(name)]),
  ),
);

const shapeOf = (token: Token): number =>
  token.isNumber ? NUMBER : token.isStop ? token.formHash : token.isCapitalized ? NAME : WORD;

function addWords(tokens: readonly Token[], isEnglish: boolean, features: Features): void {
  let previous = START;
  let previousShape = START;
  let earlierShape = START;
  let lastClass = END;
  let opening = OPENS;
  let capitals = 0;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const wordClass = isEnglish ? CLASSES.get(token.formHash) : undefined;
    const shape = wordClass ?? shapeOf(token);
    const form = shape === NUMBER || (shape === NAME && i > 0) ? shape : token.formHash;
    features.push(token.isNumber ? NUMBER : token.formHash, pair(previous, form));
    if (wordClass !== undefined) {
      features.push(wordClass, pair(shapeOf(tokens[0]), wordClass), pair(lastClass, wordClass));
      features.push(pair(previous, wordClass), pair(wordClass, Math.min(i >> 2, 3)));
      lastClass = wordClass;
    }
    if (isEnglish) {
      if (shape === WORD) {
        const { lower } = token;
        features.push(pair(STEM, token.hash));
        const ending = pair(ENDING, lower.charCodeAt(lower.length - 1) + (lower.charCodeAt(lower.length - 2) << 16));
        // After a name, an ending tells the present tense of a caption from the past tense of a report.
        features.push(ending, pair(previousShape, lower.endsWith('s') ? STEM : ending));
      }
      features.push(pair(pair(earlierShape, previousShape), shape));
    }
    if (i < OPENING_WORDS) {
      opening = pair(opening, shape);
      features.push(pair(OPENS, form), pair(SHAPES, opening));
    }
    if (shape === NAME) capitals++;
    earlierShape = previousShape;
    previousShape = shape;
    previous = form;
  }
  features.push(pair(previous, END));
  // A caption ends in its date.
  if (isEnglish) features.push(pair(END, pair(earlierShape, previousShape)));
  if (isEnglish) features.push(pair(CAPITALS, Math.round((6 * capitals) / (tokens.length + 1))));
}

export function wordingFeatures(sentence: string, language: string): Features {
  const isEnglish = baseLanguage(language) === 'en';
  const { own, quoted } = splitByVoice(sentence.slice(0, JUDGED_CHARACTERS));
  const tokens = sharedTokens(own, language);
  const features = [pair(BIAS, +isEnglish)];
  addWords(tokens, isEnglish, features);
  if (!isEnglish) addLetterRuns(own, features);
  else if (quoted)
    for (const { hash, isStop } of sharedTokens(quoted, language)) if (!isStop) features.push(pair(QUOTED, hash));
  if (isEnglish) features.push(pair(OPENS, +/^\W?[A-Z]{4}/.test(own)));
  if (holdsLink(own)) features.push(LINK);
  TELLING_MARKS.lastIndex = 0;
  while (TELLING_MARKS.test(own)) {
    const at = TELLING_MARKS.lastIndex - 1;
    features.push(pair(pair(MARK, own.charCodeAt(at)), +(at < 20)));
  }
  const last = sentence.charCodeAt(sentence.length - 1);
  const isWordLast = /[\p{L}\p{N}]/u.test(sentence.at(-1) ?? '');
  features.push(pair(END, isWordLast ? 0 : last));
  if (isEnglish) features.push(pair(pair(LENGTH, Math.round(2 * Math.log2(1 + tokens.length))), +(quoted !== '')));
  return features;
}

const PLAIN_END = /(?:[a-z.]\.|[.,?!]["”])$/;
const SHORTEST_PLAIN = 35;
const ODD_WORD = new RegExp(
  String.raw`[|@©/]|\b(?:[Yy]our?|[Oo]ur|[Ss]ign up|[Ss]ubscri\w+|[Cc]lick|[Ff]ollow|newsletter|contributed|[Pp]hoto\w*|author|columnist|article|true|${[...FALSEHOODS, ...RUMOURS].filter((word) => !word.startsWith('claim')).join('|')})\b`,
);

/** A quick test of an English sentence, which passes over plain news and few notices, captions or refutations. */
export const looksOdd = (sentence: string): boolean =>
  sentence.length < SHORTEST_PLAIN || !PLAIN_END.test(sentence.slice(-3)) || ODD_WORD.test(outsideQuotations(sentence));

const classify = shippedClassifier('wording');

export function judgeWording(sentence: string, language: string): Wording {
  const chances = classify(wordingFeatures(sentence, language));
  return baseLanguage(language) === 'en'
    ? { boilerplate: chances[0], opinion: chances[1], refutation: chances[2], rumour: chances[3] }
    : { boilerplate: chances[0], opinion: 0, refutation: 0, rumour: 0 };
}

const CACHED_SENTENCES = 2_000;
const judgeEnglish = remembered(CACHED_SENTENCES, (sentence) => judgeWording(sentence, 'en'));

/** The same, for a sentence that may be published, of which it is asked several times. Never change the result. */
export const rememberedWording = (sentence: string, language: string): Wording =>
  baseLanguage(language) === 'en' ? judgeEnglish(sentence) : judgeWording(sentence, language);

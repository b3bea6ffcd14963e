import { join } from 'node:path';
import { claimFeatures, isWorthJudging, type Judged } from '../../../articles/judgements/claims.js';
import {
  type Classifier,
  decodeClassifier,
  encodeClassifier,
  type Features,
  type Weights,
} from '../../../articles/judgements/classifier.js';
import { columnFeatures } from '../../../articles/judgements/columns.js';
import { isLabelledOpinion } from '../../../articles/judgements/labels.js';
import { leaningFeatures } from '../../../articles/judgements/leaning.js';
import { openingFeatures } from '../../../articles/judgements/openings.js';
import { bareDefinites, pointerFeatures } from '../../../articles/judgements/pointers.js';
import { WORDING_QUESTIONS, wordingFeatures } from '../../../articles/judgements/wording.js';
import { publisherKey } from '../../../articles/publishers.js';
import { FALSEHOODS } from '../../../english/lexicon/falsehood.js';
import { readSentence } from '../../../english/reading/read.js';
import { hash32 } from '../../../schema/hash.js';
import { tally } from '../../../schema/tally.js';
import { hasQuotationMark } from '../../../text/quotations.js';
import { tokenize } from '../../../text/terms.js';
import type { Text } from './corpus.js';
import { readInvented, readInventedArticles, readLabels, sentenceKey } from './examples.js';
import { chanceBy, type Example, fitWeights, type Strength } from './fit.js';
import { describeScores } from './scores.js';

/** `group` keeps an article's sentences, or a line's wordings, on one side of the held-out split. */
interface Lesson extends Example {
  origin: 'labelled' | 'invented' | 'cheap' | 'shortened';
  group: string;
  /** Of an invented sentence. */
  text?: string;
}

export interface Plan {
  texts: readonly Text[];
  examplesFolder: string;
  /** Leave out a fifth of the examples, and report the scores on them. */
  holdsOut: boolean;
  report(line: string): void;
}

type FeaturesOf = (sentence: string, language: string) => Features;

const WEIGHTS = { labelled: 6, invented: 6 };
const OF_WORDS: Strength = { closeness: 0.016, leastWeight: 0.055, passes: 10 };
const OF_READINGS: Strength = { closeness: 0.04, leastWeight: 0.01, passes: 30 };
const isOneIn = (count: number, key: string): boolean => hash32(key) % count === 0;
const isEnglish = ({ language }: Text): boolean => language === 'en';

const lesson = (
  origin: Lesson['origin'],
  group: string,
  features: Features,
  isYes: boolean,
  weight: number,
): Lesson => ({
  origin,
  group,
  features,
  isYes,
  weight,
});

function inventedLessons({ examplesFolder }: Plan, name: string, featuresOf: FeaturesOf): Lesson[] {
  return readInvented(join(examplesFolder, `${name}.txt`)).map(({ line, text, language, isYes }) => ({
    ...lesson('invented', line, featuresOf(text, language), isYes, WEIGHTS.invented),
    text,
  }));
}

/** The invented and the labelled sentences of a question. `guess` gives others a cheap label: its weight, less than 0 for "no". */
function lessonsOf(
  plan: Plan,
  name: string,
  featuresOf: FeaturesOf,
  guess: (text: Text, position: number) => number,
): Lesson[] {
  const labels = readLabels(join(plan.examplesFolder, `${name}.labels`));
  const labelled = new Set([...labels.keys()].map((key) => key.split(' ')[0]));
  const real = plan.texts.flatMap((text) => {
    const { id } = text.article;
    return text.sentences.flatMap((sentence, position) => {
      const label = labelled.has(id) ? labels.get(sentenceKey(id, sentence)) : undefined;
      if (label !== undefined)
        return [lesson('labelled', id, featuresOf(sentence, text.language), label, WEIGHTS.labelled)];
      const weight = text.form === 'page' ? 0 : guess(text, position);
      return weight === 0
        ? []
        : [lesson('cheap', id, featuresOf(sentence, text.language), weight > 0, Math.abs(weight))];
    });
  });
  return [...inventedLessons(plan, name, featuresOf), ...real];
}

function learn(plan: Plan, name: string, lessons: readonly Lesson[], strength: Strength): Weights {
  const isHeldOut = ({ group }: Lesson): boolean => plan.holdsOut && isOneIn(5, `held ${group}`);
  const weights = fitWeights(
    lessons.filter((example) => !isHeldOut(example)),
    strength,
  );
  for (const origin of ['labelled', 'invented', 'cheap', 'shortened']) {
    const own = lessons.filter((example) => example.origin === origin && isHeldOut(example));
    const verdicts = own.map(({ features, isYes }) => ({ chance: chanceBy(weights, features), isYes }));
    if (verdicts.some(({ isYes }) => isYes)) plan.report(`${name}, ${origin}: ${describeScores(verdicts)}`);
  }
  return weights;
}

/** Unlabelled text is taken for "no", but some of it is not. What a first model finds there is left out of the second. */
function learnAmidUnlabelled(plan: Plan, name: string, lessons: readonly Lesson[], strength: Strength): Weights {
  const lenient = lessons.map((one) => (one.origin === 'cheap' ? { ...one, weight: one.weight / 10 } : one));
  const first = learn({ ...plan, report: () => {} }, name, lenient, strength);
  const isDoubtful = ({ origin, features }: Lesson): boolean => origin === 'cheap' && chanceBy(first, features) > 0.45;
  return learn(
    plan,
    name,
    lessons.filter((example) => !isDoubtful(example)),
    strength,
  );
}

const isAttributed = (sentence: string): boolean => /\b(?:said|says?|told|according to)\b/.test(sentence);

/** Many unlabelled articles of a magazine are columns too. A newsroom is known by how often it names a source. */
function newsTest(texts: readonly Text[]): (text: Text) => boolean {
  const surplus = new Map<string, number>();
  for (const { article, sentences } of texts) {
    const key = publisherKey(article);
    surplus.set(key, (surplus.get(key) ?? 0) + sentences.filter(isAttributed).length - 0.22 * sentences.length);
  }
  return ({ article, form }) =>
    form === 'lead' || ((surplus.get(publisherKey(article)) ?? 0) > 0 && !isLabelledOpinion(article));
}

const JOINERS = [', and', ',', ':', ', because', ', with'];
const POINTS_BACK = /^(?:Th(?:at|is|ere|[eo]se)|It|In fact|But)\b/;
const NEGATED = /\b(?:[Nn]o|[Nn]ot|[Nn]o(?:thing|body|ne)|never)\b/;

const mayRefute = (sentence: string): boolean =>
  tokenize(sentence, 'en').some(({ lower }) => FALSEHOODS.has(lower) || /^(?:true|wrong)$/.test(lower));

function learnWording(
  plan: Plan,
  isNews: (text: Text) => boolean,
): Record<(typeof WORDING_QUESTIONS)[number], Weights> {
  const sampled = (text: Text, position: number, oneIn: number): boolean =>
    isOneIn(oneIn, `${text.article.id} ${position}`);
  // Short statements are the easiest to take for a notice or a verdict.
  const isShort = ({ sentences }: Text, position: number): boolean => /^.{10,60}\.$/.test(sentences[position]);
  const recurring = new Set(
    [...tally(plan.texts.flatMap(({ sentences }) => sentences))].flatMap(([sentence, count]) =>
      count > 2 ? [sentence] : [],
    ),
  );
  const mayBeBoilerplate = ({ sentences, language }: Text, position: number): boolean =>
    recurring.has(sentences[position]) ||
    (sentences.length > 10 && position >= sentences.length - 3) ||
    (language === 'en' && !/[.?”"]$/.test(sentences[position]));
  const kinds = readLabels(join(plan.examplesFolder, 'columns.labels'));
  const columns = new Set(plan.texts.filter(({ article }) => kinds.get(article.id) ?? isLabelledOpinion(article)));
  const news = new Set(plan.texts.filter((text) => isNews(text) && !columns.has(text)));
  const boilerplate = lessonsOf(plan, 'boilerplate', wordingFeatures, (text, position) =>
    mayBeBoilerplate(text, position)
      ? 0
      : text.form === 'lead'
        ? -1
        : sampled(text, position, isEnglish(text) && !isShort(text, position) ? 8 : 2)
          ? -0.5
          : 0,
  );
  const opinion = lessonsOf(plan, 'opinion', wordingFeatures, (text, position) => {
    if (!isEnglish(text)) return 0;
    if (!columns.has(text)) return news.has(text) && (text.form === 'lead' || sampled(text, position, 3)) ? -1 : 0;
    return isAttributed(text.sentences[position]) || hasQuotationMark(text.sentences[position]) ? 0 : 0.3;
  }).map((one) => (one.origin === 'labelled' ? { ...one, weight: 2 * one.weight } : one));
  const refutation = lessonsOf(plan, 'refutation', wordingFeatures, (text, position) => {
    const sentence = text.sentences[position];
    const isAlike =
      isShort(text, position) ||
      (sentence.length < 100 && POINTS_BACK.test(sentence)) ||
      (news.has(text) && NEGATED.test(sentence));
    return isEnglish(text) && sampled(text, position, isAlike ? 2 : 14) && !mayRefute(sentence) ? -0.5 : 0;
  });
  const rumour = [
    ...lessonsOf(plan, 'rumour', wordingFeatures, () => 0),
    ...refutation
      .filter(({ isYes, origin }) => isYes || origin === 'cheap')
      .map((example) => ({ ...example, weight: example.weight / 2 })),
    ...plan.texts
      .filter((text) => isEnglish(text) && text.article.title !== '' && sampled(text, -1, 3))
      .map(({ article }) => lesson('cheap', article.id, wordingFeatures(article.title, 'en'), false, 0.5)),
  ];
  const leads = plan.texts.flatMap(({ form, sentences }) => (form === 'lead' ? sentences : []));
  // A refutation often runs on into plain news, whose words must not count against it.
  const withTails = (lessons: readonly Lesson[]): Lesson[] =>
    lessons.flatMap((one, i) => {
      if (one.text === undefined || leads.length === 0) return [one];
      const lead = leads[hash32(one.text) % leads.length];
      const tail = lead.split(' ').slice(2).join(' ');
      const longer = one.text.replace(/\.?$/, () => `${JOINERS[i % JOINERS.length]} ${tail}`);
      return [
        one,
        { ...one, features: wordingFeatures(longer, 'en') },
        lesson('cheap', one.group, wordingFeatures(lead, 'en'), false, one.weight),
      ];
    });
  const plain = inventedLessons(plan, 'news', wordingFeatures);
  return {
    boilerplate: learnAmidUnlabelled(plan, 'boilerplate', [...boilerplate, ...plain], OF_WORDS),
    opinion: learn(plan, 'opinion', [...opinion, ...plain], OF_WORDS),
    refutation: learn(plan, 'refutation', withTails([...refutation, ...plain]), OF_WORDS),
    rumour: learn(plan, 'rumour', withTails([...rumour, ...plain]), OF_WORDS),
  };
}

/** An article is labelled by its publisher, or else by its id in `columns.labels`. Each is also learned as short as a feed gives it. */
function learnColumns(plan: Plan, isNews: (text: Text) => boolean): Weights {
  const labels = readLabels(join(plan.examplesFolder, 'columns.labels'));
  const lessons = plan.texts.flatMap((text) => {
    const { article, sentences } = text;
    const label = labels.get(article.id);
    const isColumn = label ?? isLabelledOpinion(article);
    if (!isEnglish(text) || text.form !== 'article' || !(label !== undefined || isColumn || isNews(text))) return [];
    const title = article.title.replace(/^[^:|]{0,30}[:|]/, '');
    // Reports that read like columns are few, and calling one opinion is the commoner mistake.
    const weight = label === false ? 3 : label || isColumn ? 2 : 1;
    const [origin, few] = [label === undefined ? 'cheap' : 'labelled', 2 + (hash32(article.id) % 4)] as const;
    return [
      lesson(origin, article.id, columnFeatures(title, sentences), isColumn, weight),
      lesson('shortened', article.id, columnFeatures(title, sentences.slice(0, few)), isColumn, weight / 2),
    ];
  });
  return learn(plan, 'columns', lessons, { closeness: 0.01, leastWeight: 0.015, passes: 10 });
}

const judgeBy =
  (wording: Classifier) =>
  (text: string): Judged => {
    const [boilerplate, opinion, refutation, rumour] = wording(wordingFeatures(text, 'en'));
    return { text, wording: { boilerplate, opinion, refutation, rumour } };
  };

/** The invented articles are new to the sentence judges, so their scores are as unsure as those of real ones. */
function learnClaims(plan: Plan, wording: Classifier): Weights {
  const judged = judgeBy(wording);
  const leads = plan.texts.flatMap(({ form, sentences }) => (form === 'lead' ? sentences : []));
  const invented = readInventedArticles(join(plan.examplesFolder, 'claims.txt')).flatMap(
    ({ line, title, sentences }) => {
      const [first, last] = [0, 1].map((n) => ({
        text: leads[hash32(n + line) % leads.length] ?? title,
        isRefuted: undefined,
      }));
      // A claim may stand anywhere, so each article is also learned between two real sentences.
      return [sentences, [...sentences, last], [first, ...sentences, last]].flatMap((parts) => {
        const all = parts.map(({ text }) => judged(text));
        return parts.flatMap(({ isRefuted }, at) =>
          isRefuted === undefined || !isWorthJudging(judged(title), all, at)
            ? []
            : [lesson('invented', line, claimFeatures(judged(title), all, at), isRefuted, isRefuted ? 8 : 4)],
        );
      });
    },
  );
  const real = plan.texts
    .filter((text) => isEnglish(text) && text.form === 'article' && isOneIn(2, `claims ${text.article.id}`))
    .flatMap(({ article, sentences }) => {
      const title = judged(article.title);
      // Most are cut as short as the invented ones, so that length does not give the answer away.
      const all = sentences
        .slice(0, isOneIn(4, article.id) ? 10 : 3 + (hash32(article.title) % 2))
        .map(judged)
        .filter(({ wording }) => wording.boilerplate < 0.5);
      return [...all.keys()]
        .filter(
          (at) => isWorthJudging(title, all, at) && title.wording.rumour < 0.5 && all[at + 1].wording.refutation < 0.6,
        )
        .map((at) => lesson('cheap', article.id, claimFeatures(title, all, at), false, at === 0 ? 1.5 : 0.7));
    });
  return learn(plan, 'claims', [...invented, ...real], { closeness: 0.05, leastWeight: 0.01, passes: 1000 });
}

/** Invented reports stand beside the real ones, so that an invented style does not give the answer away. */
function learnOpenings(plan: Plan, wording: Classifier): Weights {
  const judged = judgeBy(wording);
  const invented = ['claims', 'openings']
    .flatMap((name) => readInventedArticles(join(plan.examplesFolder, `${name}.txt`)))
    .flatMap(({ line, title, sentences }) => {
      const { isRefuted } = sentences[0];
      if (isRefuted === undefined || sentences.length < 2) return [];
      const features = openingFeatures(
        judged(title),
        sentences.map(({ text }) => judged(text)),
      );
      return [lesson('invented', line, features, isRefuted, isRefuted ? 18 : 14)];
    });
  const real = plan.texts
    .filter((text) => isEnglish(text) && text.form === 'article')
    .flatMap(({ article, sentences }) => {
      const title = judged(article.title);
      const all = sentences
        .slice(0, 3 + (hash32(article.title) % 2))
        .map(judged)
        .filter(({ wording }) => wording.boilerplate < 0.5);
      const mayBeCheck = all.length < 2 || title.wording.rumour >= 0.5 || all[1].wording.refutation >= 0.6;
      return mayBeCheck ? [] : [lesson('cheap', article.id, openingFeatures(title, all), false, 1)];
    });
  return learn(plan, 'openings', [...invented, ...real], { closeness: 0.02, leastWeight: 0.02, passes: 100 });
}

/** A lead never leans. A sentence that is wrongly taken to stand alone does the more harm. */
function learnLeaning(plan: Plan): Weights {
  const guess = ({ form, article }: Text): number => (form === 'lead' && isOneIn(3, article.id) ? -0.3 : 0);
  const lessons = lessonsOf(plan, 'leaning', leaningFeatures, guess).map((one) =>
    one.isYes ? { ...one, weight: 1.5 * one.weight } : one,
  );
  return learn(plan, 'leaning', lessons, { ...OF_READINGS, closeness: 0.02 });
}

/** What leads say with "the" is evident. What only later sentences say so, points back. */
function learnPointers(plan: Plan): Weights {
  const lessons = plan.texts.filter(isEnglish).flatMap(({ article, sentences, form }) => {
    const later = 1 + (hash32(article.id) % 4);
    return (form === 'page' || sentences.length === 0 ? [] : [0, later, later + 4]).flatMap((position) => {
      if (position >= sentences.length || isLabelledOpinion(article)) return [];
      const reading = readSentence(sentences[position]);
      return bareDefinites(reading).map((phrase) =>
        lesson('cheap', article.id, pointerFeatures(reading, phrase), position > 0, 0.3),
      );
    });
  });
  return learn(plan, 'pointers', lessons, { ...OF_READINGS, leastWeight: 0.04 });
}

/** The files of `models/judgements`, by name. */
export function trainJudgements(plan: Plan): Record<string, Buffer> {
  const isNews = newsTest(plan.texts);
  const wording = learnWording(plan, isNews);
  const encoded = encodeClassifier(WORDING_QUESTIONS.map((question) => wording[question]));
  return {
    'wording.bin': encoded,
    'claims.bin': encodeClassifier([learnClaims(plan, decodeClassifier(encoded))]),
    'openings.bin': encodeClassifier([learnOpenings(plan, decodeClassifier(encoded))]),
    'columns.bin': encodeClassifier([learnColumns(plan, isNews)]),
    'leaning.bin': encodeClassifier([learnLeaning(plan)]),
    'pointers.bin': encodeClassifier([learnPointers(plan)]),
  };
}

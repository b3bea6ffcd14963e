// A sentence that one publisher prints under unrelated news is that publisher's own text, in whatever language.
import { judgeWording } from '../../articles/judgements/wording.js';
import { publisherKey } from '../../articles/publishers.js';
import { pack, unpack } from '../../clustering/packing.js';
import { profileOf } from '../../clustering/profile.js';
import type { WordPrior } from '../../clustering/word-prior.js';
import type { AnalyzedArticle } from '../../schema/analyzed.js';
import { hash32 } from '../../schema/hash.js';
import type { Report } from '../../schema/story-changes.js';
import { datelineOf } from '../../text/names.js';
import { tokenize } from '../../text/terms.js';
import { bareTitle } from '../../text/titles.js';
import { lengthInWords } from '../../text/words.js';
import type { Desk } from './desk.js';

/** Hashes alone, packed. */
export interface PublisherEntry {
  publisher: string;
  /** Its latest articles, oldest first. */
  articles: { id: number; title: string; lead: string; sentences: string }[];
  /** The sentences found to be its own, oldest first. */
  own: string;
}

/** Publishers share this many entries a desk. One that meets another's entry replaces it. */
const SLOTS = 2 ** 15;
const KEPT_ARTICLES = 10;
const KEPT_OWN_SENTENCES = 100;
/** Summaries come from an article's start, and notices stand at its end. */
const FIRST_SENTENCES = 12;
const LAST_SENTENCES = 6;
const KEPT_TERMS = 16;
/** Unrelated articles may share this many terms by chance. */
const CHANCE_TERMS = 1;
/** "No one was hurt" recurs too. A sentence must be this long, or sound a little like boilerplate. */
const LEAST = { words: 14, boilerplate: 0.1 };

const hashOf = (text: string): number => hash32(text) | 0;
const termsOf = (text: string, language: string): number[] =>
  tokenize(text, language)
    .filter(({ isStop }) => !isStop)
    .map(({ hash }) => hash);
const countShared = (terms: readonly number[], others: readonly number[]): number =>
  new Set(terms.filter((term) => others.includes(term))).size;

function repeatedAmong(hashes: readonly number[], lists: readonly Int32Array[]): Set<number> {
  const wanted = new Set(hashes);
  const repeated = new Set<number>();
  for (const list of lists) for (let i = 0; i < list.length; i++) if (wanted.has(list[i])) repeated.add(list[i]);
  return repeated;
}

/** Whether three of these subjects, the first among them, have nothing to do with each other or with the sentence. */
function areUnrelated(sentence: readonly number[], [subject, ...earlier]: readonly number[][]): boolean {
  const areApart = (a: readonly number[], b: readonly number[]): boolean => countShared(a, b) <= CHANCE_TERMS;
  // Follow-ups of one story repeat its background, and at least one of them names what that is about.
  if ([subject, ...earlier].filter((terms) => countShared(sentence, terms) > 0).length > earlier.length / 4)
    return false;
  const others = earlier.filter((terms) => areApart(terms, subject));
  return others.some((terms, i) => others.slice(0, i).some((other) => areApart(terms, other)));
}

/** A report's sentences without its publisher's own text, and what is known of the publisher once the report is taken. */
function withoutRecurringText(
  report: Report,
  publisher: string,
  stored: PublisherEntry | undefined,
): { sentences: string[]; entry: PublisherEntry } {
  const { language } = report;
  const known = stored?.publisher === publisher ? stored : { articles: [], own: '' };
  const id = hashOf(report.id);
  const earlier = known.articles.filter((article) => article.id !== id);
  const printed = earlier.map(({ sentences }) => unpack(sentences));
  const own = unpack(known.own);
  const found: number[] = [];
  const hashes = report.sentences.map(hashOf);
  // Nearly every sentence is new, and needs no more than this look.
  const suspects = repeatedAmong(hashes, [own, ...printed]);
  const [title, lead] = [bareTitle(report), report.sentences[0] ?? ''].map((text) =>
    termsOf(text, language).slice(0, KEPT_TERMS),
  );

  function isOwn(sentence: string, hash: number): boolean {
    if (!suspects.has(hash)) return false;
    const isKnown = own.includes(hash) || found.includes(hash);
    const holders = earlier.filter((_, i) => printed[i].includes(hash));
    if (!isKnown && holders.length < 2) return false;
    const terms = termsOf(sentence, language);
    if (isKnown) return countShared(terms, title) <= CHANCE_TERMS;
    if (lengthInWords(sentence) < LEAST.words && judgeWording(sentence, language).boilerplate < LEAST.boilerplate)
      return false;
    // A notice that stands first says nothing of the subject.
    const subjects = [
      hashes[0] === hash ? title : [...title, ...lead],
      ...holders.map((one) => [...unpack(one.title), ...(unpack(one.sentences)[0] === hash ? [] : unpack(one.lead))]),
    ];
    if (subjects.some(({ length }) => length === 0) || !areUnrelated(terms, subjects)) return false;
    found.push(hash);
    return true;
  }

  const sentences = report.sentences.filter((sentence, i) => !isOwn(sentence, hashes[i]));
  const kept = hashes.filter((_, i) => i < FIRST_SENTENCES || i >= hashes.length - LAST_SENTENCES);
  const article = { id, title: pack(title), lead: pack(lead), sentences: pack(kept) };
  return {
    sentences: sentences.length > 0 || report.title ? sentences : report.sentences,
    entry: {
      publisher,
      articles: [...earlier, article].slice(-KEPT_ARTICLES),
      own: found.length === 0 ? known.own : pack([...own, ...found].slice(-KEPT_OWN_SENTENCES)),
    },
  };
}

/** Calls `take` with the article less its publisher's own text. Only an article that is taken teaches anything. */
export function takeWithoutRecurringText(
  desk: Desk,
  article: AnalyzedArticle,
  prior: WordPrior,
  take: (article: AnalyzedArticle) => boolean,
): boolean {
  const publisher = publisherKey(article.report);
  if (publisher === '') return take(article);
  const slot = (hash32(publisher) % SLOTS).toString(36);
  const { sentences, entry } = withoutRecurringText(
    article.report,
    publisher,
    desk.tables.publishers.get(desk.name, slot),
  );
  const report = { ...article.report, sentences };
  const isSame = sentences.length === article.report.sentences.length;
  // An earlier release gave the text alone.
  const dateline = (): string => article.dateline ?? datelineOf(article.text ?? '');
  const isTaken = take(isSame ? article : { ...article, report, ...profileOf(report, dateline(), prior) });
  if (isTaken) desk.tables.publishers.put(desk.name, slot, entry);
  return isTaken;
}

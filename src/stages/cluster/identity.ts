import { publisherKey } from '../../articles/publishers.js';
import { pack, unpack } from '../../clustering/packing.js';
import { heaviest } from '../../clustering/ranking.js';
import { KIND, kindOf, rarityOf, stressOf } from '../../clustering/terms.js';
import type { ArticleCopy, Profile } from '../../schema/analyzed.js';
import type { Desk } from './desk.js';
import type { Origin, SeenArticle } from './tables.js';

/** An article as it arrives, on its own desk or another. */
export type Arrival = Omit<ArticleCopy, 'type'>;

/** A seen article, and the key that it is kept under. */
export interface Known {
  key: string;
  seen: Readonly<SeenArticle>;
}

const REMEMBERED_TERMS = 12;
/** Two texts have something in common if one has this share of the other's strongest words. */
const LEAST_SHARED = 0.25;
/** A shorter text, such as "More to follow", may be revised into anything. */
const SHORTEST_TELLING_WORDS = 15;

function wordsOf(profile: Profile): { ids: number[]; strengths: number[] } {
  const terms = unpack(profile.terms);
  const ids: number[] = [];
  const strengths: number[] = [];
  for (let i = 0; i < terms.length; i += 2) {
    if (kindOf(terms[i]) !== KIND.word) continue;
    ids.push(terms[i]);
    strengths.push(stressOf(terms[i + 1]) * rarityOf(terms[i + 1]));
  }
  return { ids, strengths };
}

export function strongestTerms(profile: Profile): string {
  const { ids, strengths } = wordsOf(profile);
  return pack(heaviest(strengths, REMEMBERED_TERMS).map((place) => ids[place]));
}

function haveInCommon({ hashes, terms = '' }: SeenArticle, { hash, profile }: Arrival): boolean {
  const known = unpack(terms);
  const shared = wordsOf(profile).ids.filter((id) => known.includes(id));
  return hashes.includes(hash) || (shared.length > 0 && shared.length >= LEAST_SHARED * known.length);
}

const siteKey = ({ url }: Origin): string => publisherKey({ url });

/** Names are compared with names and sites with sites. What either lacks says nothing. */
function isOtherPublisher(a: Origin, b: Origin): boolean {
  if (a.source && b.source) return publisherKey(a) !== publisherKey(b);
  return Boolean(a.url && b.url) && siteKey(a) !== siteKey(b);
}

/** Whether an article with the same id is a version of this one. */
function isSameArticle(seen: SeenArticle, arrival: Arrival): boolean {
  const { report, hash, profile } = arrival;
  // A feed item's id is newsfold's own, and already holds its site.
  if (arrival.feedId !== undefined || seen.terms === undefined) return true;
  const isOtherLink = Boolean(seen.url && report.url) && seen.url !== report.url;
  if (isOtherPublisher(seen, report)) {
    // The publisher alone has been corrected if the link stands, or the text does and no other site is named beside it.
    if (seen.url && seen.url === report.url) return haveInCommon(seen, arrival);
    return (
      seen.hashes.includes(hash) && !(seen.source && report.source && siteKey(seen) !== siteKey(report) && isOtherLink)
    );
  }
  if (isOtherLink) return haveInCommon(seen, arrival);
  if ((seen.source && report.source) || (seen.url && report.url)) return true;
  // Nothing says who published them, so only two whole texts of different dates and subjects are two articles.
  const areWhole = profile.length >= SHORTEST_TELLING_WORDS && unpack(seen.terms).length === REMEMBERED_TERMS;
  const isSameDate = (arrival.dated ? report.publishedMs : undefined) === seen.dateMs;
  return !areWhole || isSameDate || haveInCommon(seen, arrival);
}

/** Whether a retraction that names this origin, or none, may mean this article. */
export function mayMean(named: Origin, article: Origin): boolean {
  return !isOtherPublisher(named, article);
}

export const keyOf = (id: string, number: number): string => (number === 1 ? id : `${id}~${number}`);

/** The desk's articles that have this id, and the key that a further one would get. */
export function articlesWithId(desk: Desk, id: string): { found: Known[]; freeKey: string } {
  const found: Known[] = [];
  for (let number = 1; ; number++) {
    const key = keyOf(id, number);
    const seen = desk.seen(key);
    if (!seen) return { found, freeKey: key };
    if ((seen.id ?? key) === id) found.push({ key, seen });
  }
}

/** The article that this is a version of. One with the very same link or text comes first. */
export function identify(candidates: readonly Known[], arrival: Arrival): Known | undefined {
  const { url } = arrival.report;
  const same = candidates.filter(({ seen }) => isSameArticle(seen, arrival));
  return same.find(({ seen }) => (url && seen.url === url) || seen.hashes.includes(arrival.hash)) ?? same[0];
}

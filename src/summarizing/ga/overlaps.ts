import type { Candidate } from '../selection/candidates.js';
import { rarityOf } from '../selection/fact.js';
import { type DatedFact, datedFactOf, retellingChance } from '../selection/same-fact.js';

/** Readers find a repeat in nearly half of an article's pairs that share this much, whatever else they say. */
const ECHO = { share: 0.5, chance: 0.45 };

/** Whatever their words, two sentences with this many figures in common tell one fact. */
const SAME_FIGURES = { count: 2, chance: 0.75 };

/** Two leads are worth judging when they share this much less, for outlets word one event freely. */
const LEADS_ALLOWANCE = 1 / 3;

/** A sentence's distinct meaningful words, their weights, and the sum of those. */
interface Content {
  stems: number[];
  weights: number[];
  size: number;
}

function contentOf({ tokens, passage }: Candidate): Content {
  const content: Content = { stems: [], weights: [], size: 0 };
  for (const token of tokens) {
    if (token.isStop || content.stems.includes(token.hash)) continue;
    const weight = rarityOf(token, passage.report.language);
    content.stems.push(token.hash);
    content.weights.push(weight);
    content.size += weight;
  }
  return content;
}

/** Years and small numbers are met twice by chance. */
const sharedFigures = ({ text }: Candidate, other: Candidate): number =>
  [...new Set(text.match(/\d+[,.]\d+|\b\d{3}\b/g))].filter((figure) => other.text.includes(figure)).length;

function sharedWeight({ stems, weights }: Content, other: Content): number {
  let shared = 0;
  for (let i = 0; i < stems.length; i++) if (other.stems.includes(stems[i])) shared += weights[i];
  return shared;
}

/**
 * Gives the chance that one of two sentences tells the other's fact again, by their places in the list. A pair is judged
 * when first asked for, and only if the lesser has `leastShared` of its weight in the other.
 */
export function overlapsAmong(
  sentences: readonly Candidate[],
  leastShared: number,
): (first: number, second: number) => number {
  const { length } = sentences;
  const contents: Content[] = [];
  const contentAt = (index: number): Content => {
    contents[index] ??= contentOf(sentences[index]);
    return contents[index];
  };
  const facts: DatedFact[] = [];
  const factAt = (index: number): DatedFact => {
    const { quote, report } = sentences[index].passage;
    facts[index] ??= datedFactOf({ text: quote, atMs: report.publishedMs }, report.language);
    return facts[index];
  };
  const judge = (later: number, earlier: number): number => {
    const areLeads = Math.max(sentences[later].position, sentences[earlier].position) <= 0;
    // In either order, it is the lesser sentence that adds little.
    const [own, other] = [contentAt(later), contentAt(earlier)];
    const [lesser, greater] = own.size <= other.size ? [later, earlier] : [earlier, later];
    const share = sharedWeight(own, other) / (Math.min(own.size, other.size) || 1);
    if (sharedFigures(sentences[later], sentences[earlier]) >= SAME_FIGURES.count) return SAME_FIGURES.chance;
    if (share < leastShared - (areLeads ? LEADS_ALLOWANCE : 0)) return 0;
    const isSameArticle = sentences[later].reportIndex === sentences[earlier].reportIndex;
    const chance = retellingChance(factAt(lesser), [factAt(greater)], isSameArticle);
    return isSameArticle && share >= ECHO.share ? Math.max(chance, ECHO.chance) : chance;
  };
  const chances = new Float64Array(length ** 2).fill(-1);
  return (first, second) => {
    const [later, earlier] = first > second ? [first, second] : [second, first];
    if (chances[later * length + earlier] < 0) chances[later * length + earlier] = judge(later, earlier);
    return chances[later * length + earlier];
  };
}

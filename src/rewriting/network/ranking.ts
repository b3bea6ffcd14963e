import type { Piece } from '../restoration/restore.js';

export interface Draft {
  pieces: Piece[];
  logProbability: number;
}

/** Orders the drafts of a source, the best first. */
export type Ranking = (drafts: Draft[]) => Draft[];

/** The search misses more of the long drafts than of the short. Tuned on google-dev. */
const BONUS_PER_TOKEN = 0.1;

const sortedBy = (drafts: Draft[], merit: (draft: Draft) => number): Draft[] =>
  drafts
    .map((draft) => ({ draft, merit: merit(draft) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ draft }) => draft);

function overlap(a: Draft, b: Draft): number {
  const shared = a.pieces.filter((piece) => b.pieces.includes(piece)).length;
  return (2 * shared) / (a.pieces.length + b.pieces.length);
}

/**
 * Puts first the draft that shares most with all the others, weighed by their probabilities (minimum Bayes risk).
 * Where a sentence can be cut in many ways, the likeliest single draft is often the most extreme.
 */
export const byConsensus: Ranking = (drafts) => {
  const weights = drafts.map(({ logProbability, pieces }) =>
    Math.exp(logProbability + BONUS_PER_TOKEN * pieces.length),
  );
  return sortedBy(drafts, (draft) => drafts.reduce((sum, other, at) => sum + weights[at] * overlap(draft, other), 0));
};

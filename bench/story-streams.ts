import { join } from 'node:path';
import type { BenchContext, Row } from './harness.js';

export const LABELLED_STREAMS = ['allsides', 'allsides2021', 'groundnews', 'local-news'];

export type Scores = Record<'bcubedF1' | 'pairF1' | 'largest', number>;

export const streamFile = ({ data }: BenchContext, name: string): string =>
  join(data, 'streams', name === 'pile' ? 'pile.jsonl.gz' : `${name}.jsonl`);

export const shown = ({ bcubedF1, pairF1, largest }: Scores): string =>
  `${bcubedF1.toFixed(3)}, ${pairF1.toFixed(3)}, ${largest}`;

export const MEASURES = 'B-cubed F1, pairwise F1, largest story';

/** The means over the labelled streams, which come first. */
export function meanRows(ours: Scores[], peers?: Scores[]): Row[] {
  const mean = (scores: Scores[], name: keyof Scores): string =>
    (
      scores.slice(0, LABELLED_STREAMS.length).reduce((sum, score) => sum + score[name], 0) / LABELLED_STREAMS.length
    ).toFixed(3);
  const row = (measure: string, name: keyof Scores): Row => ({
    measure,
    newsfold: mean(ours, name),
    peer: peers && mean(peers, name),
  });
  return [row('Mean B-cubed F1', 'bcubedF1'), row('Mean pairwise F1', 'pairF1')];
}

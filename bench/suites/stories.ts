import { join } from 'node:path';
import { newsfold, type Row, type Suite, score, timeProcess, yardstick } from '../harness.js';
import { LABELLED_STREAMS, MEASURES, meanRows, type Scores, shown, streamFile } from '../story-streams.js';

/** `run` and the TF-IDF peer, by the independent scorer. The shipped model was trained on these streams. */
export const measure: Suite = async (context) => {
  const events = join(context.scratch, 'events.jsonl');
  const ours: Scores[] = [];
  const peers: Scores[] = [];
  const rows: Row[] = [];
  for (const name of [...LABELLED_STREAMS, 'pile']) {
    const stream = streamFile(context, name);
    const scoreOf = async (command: string[]): Promise<Scores> => {
      await timeProcess(command, events);
      return (await score(context, yardstick(context, 'stories.py', stream, events))) as Scores;
    };
    const own = await scoreOf(newsfold('run', stream, '--json', '--rewrite', 'none'));
    const peer = await scoreOf(yardstick(context, 'peers.py', 'cluster', stream));
    ours.push(own);
    peers.push(peer);
    rows.push({ measure: `${name}: ${MEASURES}`, newsfold: shown(own), peer: shown(peer) });
  }
  return [...rows, ...meanRows(ours, peers)];
};

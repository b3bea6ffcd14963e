import { toReport } from '../../../src/articles/report.js';
import { HOUR_MS } from '../../../src/schema/duration.js';
import { summarize } from '../../../src/stages/summarize/summarize.js';
import { driveStage } from '../../support/stage-driver.js';

const START_MS = Date.parse('2025-06-10T06:00:00Z');
const reason = { kind: 'similar', score: 1, sharedTerms: [] };

export const at = (hour: number) => START_MS + hour * HOUR_MS;

export const report = (id: string, hour: number, text: string, fields = {}) =>
  toReport({ id, title: '', text, source: `Paper ${id}`, language: 'en', ...fields }, at(hour));

export const added = (article, fields = {}) => ({
  type: 'added',
  storyId: 's',
  atMs: article.publishedMs,
  desk: 'en',
  report: article,
  reason,
  ...fields,
});

export const due = (hour: number, storyId = 's') => ({ type: 'due', storyId, atMs: at(hour), receivedMs: at(hour) });

/** One story on the real stage. Each step closes an edition and gives the summaries that it published. */
export async function newsroom(settings = {}, context = {}) {
  const driver = await driveStage(summarize, settings, context);
  let hour = 0;
  const ofType = (wanted: string, from = 0) => driver.published.slice(from).filter(({ type }) => type === wanted);
  async function edition(...changes) {
    const from = driver.published.length;
    hour = Math.max(hour + 1, ...changes.map(({ atMs = START_MS }) => (atMs - START_MS) / HOUR_MS));
    await driver.send(...changes.map((change) => ({ storyId: 's', atMs: at(hour), ...change })), due(hour));
    return ofType('summary', from);
  }
  return {
    ...driver,
    ofType,
    edition,
    add: (...articles) => edition(...articles.map((article) => added(article))),
    revise: (article) => edition({ type: 'revised', report: article }),
    retract: (articleId: string) => edition({ type: 'retracted', articleId }),
    story: () => ofType('story').at(-1),
    standings: (version: number) => ofType('standings').findLast((detail) => detail.version === version),
  };
}

export const CRASH = 'A passenger ferry struck the pier at Varrow harbour on Tuesday morning in thick fog.';
export const CLOSURE = 'The harbour office suspended all sailings to the outer islands until divers inspect the pier.';
export const ARREST = 'Police arrested the captain of the ferry on suspicion of drinking on duty.';
export const INQUIRY =
  'The transport ministry opened a formal inquiry into the maintenance records of the ferry company.';

import type { TopicName } from '../../schema/topics.js';
import type { StageName } from '../../stages/topology.js';
import { copyOf, type Outcome, type Publication } from '../tasks/outcome.js';
import { type Outgoing, partitionFor } from './send.js';
import type { Layout } from './topic-setup.js';

export const STAGE_TOPICS: Record<StageName, { input: TopicName; changelog: TopicName }> = {
  analyze: { input: 'articles', changelog: 'analyze-changelog' },
  cluster: { input: 'analyzed', changelog: 'cluster-changelog' },
  summarize: { input: 'story-events', changelog: 'summarize-changelog' },
  link: { input: 'sketches', changelog: 'link-changelog' },
};

const EVENT_TOPICS: Record<Publication['type'], TopicName> = {
  summary: 'summaries',
  merge: 'summaries',
  story: 'stories',
  assignment: 'assignments',
  link: 'links',
  theme: 'themes',
  rejected: 'rejected',
  member: 'details',
  'member-left': 'details',
  body: 'details',
  standings: 'details',
  closed: 'details',
  expired: 'details',
};

/** The records that one batch's outputs and state changes become. */
export function recordsOf(outcome: Outcome, stage: StageName, partition: number, layout: Layout): Outgoing[] {
  const { changelog } = STAGE_TOPICS[stage];
  const records: Outgoing[] = [];
  const addKeyed = (topic: TopicName, key: string, value: string | null, kind?: string): void => {
    records.push({
      topic,
      partition: partitionFor(key, layout[topic]),
      key,
      value,
      headers: kind ? { kind } : undefined,
    });
  };

  for (const { to, key, json } of outcome.forwarded) {
    const topic = STAGE_TOPICS[to].input;
    const owner = key === undefined ? undefined : partitionFor(key, layout[topic]);
    const copy = owner !== undefined && layout[topic] > 1 && copyOf(stage, json);
    for (let each = 0; each < layout[topic]; each++) {
      if (owner === undefined || owner === each) records.push({ topic, partition: each, key, value: json });
      else if (copy) records.push({ topic, partition: each, value: copy });
    }
  }
  for (const { type, key, kind, json } of outcome.published) {
    if (key === undefined) records.push({ topic: EVENT_TOPICS[type], partition: 0, value: json });
    else addKeyed(EVENT_TOPICS[type], key, json, kind);
    if (type === 'expired' && key) addKeyed('stories', key, null);
  }
  for (const [key, value = null] of outcome.changes) records.push({ topic: changelog, partition, key, value });
  return records;
}

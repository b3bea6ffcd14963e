import { type Detail, FORMAT_1_HASH } from '../schema/details.js';
import type { Report } from '../schema/story-changes.js';
import { CLUSTER_UPGRADE } from './cluster/upgrade.js';
import type { StateChange } from './state.js';
import type { StageName } from './topology.js';

/** The other entries of format 1. */
export interface OldState {
  get<V>(table: string, group: string, key: string): V | null;
  list<V>(table: string, group: string): V[];
}

/** What one entry of format 1 gives: entries of format 2, and details that the view lacks. */
export type Conversion<V> = (
  entry: { group: string; key: string; value: V },
  old: OldState,
) => Iterable<(StateChange & { desk?: string }) | Detail>;

export interface Upgrade {
  /** By table of format 1. None may write to a table that is converted, so that they can be run twice. */
  conversions: Map<string, Conversion<never>>;
  /** The tables that are deleted afterwards. */
  retired: string[];
}

const RENAMED_IN_SUMMARIZE = Object.entries({
  face: 'presentation',
  doubts: 'rechecks',
  credits: 'sources',
  reported: 'publishedFigures',
});

const markClosed: Conversion<{ phase: string }> = ({ group, value }) =>
  value.phase === 'closed' ? [{ type: 'closed', storyId: group }] : [];

/** Format 1 kept no text for search, but an open story still holds its articles' sentences. */
const publishBody: Conversion<Report> = ({ group, value: { id, sentences, language } }) => [
  {
    type: 'body',
    storyId: group,
    articleId: id,
    body: { text: sentences.join('\n\n'), hash: FORMAT_1_HASH, language },
  },
];

export const UPGRADES: Partial<Record<StageName, Upgrade>> = {
  cluster: CLUSTER_UPGRADE,
  summarize: {
    conversions: new Map<string, Conversion<never>>([
      ...RENAMED_IN_SUMMARIZE.map(([old, table]): [string, Conversion<unknown>] => [
        old,
        (entry) => [{ ...entry, table }],
      ]),
      ['head', markClosed],
      ['reports', publishBody],
    ]),
    retired: RENAMED_IN_SUMMARIZE.map(([old]) => old),
  },
};

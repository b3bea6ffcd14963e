import type { Evidence, Sentence } from '../../schema/events.js';
import type { Report } from '../../schema/story-changes.js';
import { tally } from '../../schema/tally.js';
import { withFields } from '../../schema/with-fields.js';
import { evidenceOf } from '../../summarizing/compose.js';
import { tokensOf } from '../../summarizing/selection/report-tokens.js';
import { likelyBackers } from '../../summarizing/support/backers.js';
import { toClaim } from '../../summarizing/support/find-support.js';
import { type Token, tokenize } from '../../text/terms.js';
import type { Story } from './story.js';
import type { Told, ToldSentence } from './tables.js';

/** An update is compared with all of these, and with summary A. Older ones are looked up by their words. */
const LATEST_VERSIONS = 15;
const MOST_RECALLED = 15;

export const asPublished = ({ text, rewritten, kind, at, evidence }: Sentence): Sentence => ({
  text,
  rewritten,
  kind,
  at,
  evidence,
});

function cite({ tables }: Story, version: number, evidence: readonly Evidence[]): void {
  for (const { articleId } of evidence) {
    const versions = tables.cited.get(articleId) ?? [];
    if (!versions.includes(version)) tables.cited.put(articleId, [...versions, version]);
  }
}

function store(story: Story, version: number, told: Told): void {
  story.tables.told.put(version, told);
  for (const { evidence, backers = [] } of told.sentences) cite(story, version, [...evidence, ...backers]);
}

/** Keys that a sentence shares with its copies, and most often with its rewordings: pairs of its least word hashes. */
function keysOf(tokens: readonly Token[]): string[] {
  const hashes = [...new Set(tokens.filter(({ isStop }) => !isStop).map(({ hash }) => hash))].sort((a, b) => a - b);
  const [a, b, c] = hashes;
  return [a ^ b, a ^ c, b ^ c, hashes.reduce((sum, hash) => sum ^ hash, 0)].map((key) => key.toString(36));
}

export function recordTold(story: Story, version: number, atMs: number, sentences: readonly Sentence[]): void {
  store(story, version, {
    atMs,
    sentences: sentences.map((sentence) => withFields(sentence, { standing: 'current' as const })),
  });
  const { tables, head } = story;
  for (let old = version - LATEST_VERSIONS; old > head.indexedVersion; old--)
    for (const { evidence } of tables.told.get(old)?.sentences ?? [])
      for (const key of keysOf(tokenize(evidence[0].quote, head.language))) tables.mentioned.put(key, old);
  story.update({ indexedVersion: Math.max(head.indexedVersion, version - LATEST_VERSIONS) });
}

function toldIn({ tables }: Story, versions: readonly number[]): [number, Told][] {
  return versions.flatMap((version): [number, Told][] => {
    const told = tables.told.get(version);
    return told ? [[version, told]] : [];
  });
}

/** Summary A and the latest updates, by version. */
export function latestTold(story: Story): [number, Told][] {
  const first = Math.max(2, story.head.indexedVersion + 1);
  return toldIn(story, [1, ...Array.from({ length: story.head.version - first + 1 }, (_, i) => first + i)]);
}

/** The older updates that these reports seem to repeat. */
export function recalledTold(story: Story, reports: readonly Report[]): [number, Told][] {
  const { mentioned } = story.tables;
  if (mentioned.size === 0) return [];
  const keys = reports.flatMap((report) => tokensOf(report).sentences).flatMap((tokens) => keysOf(tokens));
  const hits = tally(keys.flatMap((key) => mentioned.get(key) ?? []));
  const likeliest = [...hits].sort((a, b) => b[1] - a[1]).slice(0, MOST_RECALLED);
  return toldIn(
    story,
    likeliest.map(([version]) => version),
  );
}

/** Changes a summary's sentences in the state. Gives whether anything changed that the view shows. */
export function amendTold(story: Story, version: number, amend: (sentence: ToldSentence) => ToldSentence): boolean {
  const told = story.tables.told.get(version);
  if (!told) return false;
  const sentences = told.sentences.map(amend);
  if (sentences.every((sentence, i) => sentence === told.sentences[i])) return false;
  store(story, version, { ...told, sentences });
  return sentences.some(
    ({ standing, evidence }, i) => standing !== told.sentences[i].standing || evidence !== told.sentences[i].evidence,
  );
}

export function publishStandings(story: Story, version: number): void {
  const sentences = story.tables.told.get(version)?.sentences ?? [];
  const standings = sentences.map(({ standing }) => standing);
  story.context.publish({
    type: 'standings',
    storyId: story.id,
    version,
    standings,
    sentences: sentences.map(asPublished),
  });
}

/** Frees a story's reports, first noting which of them may support each told sentence: corrections will need to know. */
export function freeReports(story: Story): void {
  const { pending, reports, told } = story.tables;
  pending.take();
  const freed = reports.take().map(([, report]) => report);
  story.update({ pool: [] });
  const hasOthers = ({ evidence, standing }: ToldSentence): boolean =>
    standing !== 'withdrawn' && freed.some(({ id }) => id !== evidence[0].articleId);
  const sentences = told.values().flatMap((summary) => summary.sentences.filter(hasOthers));
  if (sentences.length === 0) return;
  const wanted = sentences.map(({ text, evidence }) => ({
    claim: toClaim(text, story.head.language),
    quote: evidence[0].quote,
    cited: evidence.map(({ articleId }) => articleId),
  }));
  const backers = new Map(likelyBackers(wanted, freed).map((found, i) => [sentences[i], found.map(evidenceOf)]));
  for (const [version] of told.entries()) {
    amendTold(story, Number(version), (sentence) =>
      backers.get(sentence)?.length ? { ...sentence, backers: backers.get(sentence) } : sentence,
    );
  }
}

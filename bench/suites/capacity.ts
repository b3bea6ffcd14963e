// One busy desk. The pile is run for real; larger desks are copies of its state, each with other names and rare words.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Item } from '../../src/clustering/item.js';
import { pack, unpack } from '../../src/clustering/packing.js';
import { keysOf } from '../../src/clustering/reprints.js';
import { indexEntryOf, toStory } from '../../src/clustering/story-index.js';
import { MARK, marksOf, rarityOf } from '../../src/clustering/terms.js';
import { DataFolder } from '../../src/runtime/embedded/data-folder.js';
import { partitionOf } from '../../src/runtime/embedded/pipeline.js';
import { DAY_MS } from '../../src/schema/duration.js';
import { toMember } from '../../src/stages/cluster/members.js';
import type { MemberEntry } from '../../src/stages/cluster/tables.js';
import { CHANGED_PREFIX, numbered, storyKeys } from '../../src/view/keys.js';
import { spawnService, until } from '../../test/support/service.js';
import { type BenchContext, newsfold, type Row, type Suite } from '../harness.js';
import { timeAndMemory } from '../peak-memory.js';
import { pileFile } from '../pile.js';

const PILE = 12_000;
const SIZES = (process.env.OPEN_ARTICLES ?? '250000,1000000').split(',').map(Number);
const POSTED = 500;
const START_MS = Date.parse('2025-06-01T00:00:00Z');
const SERIALS_PER_COPY = 100_000;
/** A word that under one article in 400 holds. */
const RARE = 6;

function pileInTwentyDays(context: BenchContext) {
  const lines = readFileSync(pileFile(context, 0, PILE), 'utf8')
    .trimEnd()
    .split('\n');
  return lines.map((line, i) => ({
    ...JSON.parse(line),
    desk: 'news',
    publishedAt: new Date(START_MS + (20 * DAY_MS * i) / PILE),
  }));
}

/** Leaves a term's kind as it is. */
const saltOf = (copy: number): number => Math.imul(copy, 0x2c1b3c6d) & ~3;

function copyOfProfile(profile: { terms: string; fingerprint: string }, copy: number) {
  const salt = saltOf(copy);
  const terms = unpack(profile.terms);
  const pairs = Array.from({ length: terms.length / 2 }, (_, i) => {
    const [id, traits] = terms.subarray(2 * i);
    return [
      rarityOf(traits) >= RARE || (marksOf(traits) & MARK.name && rarityOf(traits) >= RARE / 2) ? id ^ salt : id,
      traits,
    ];
  });
  const fingerprint = unpack(profile.fingerprint).map((hash) => hash ^ (salt & 0xfffff));
  return {
    ...profile,
    terms: pack(Int32Array.from(pairs.sort((a, b) => a[0] - b[0]).flat())),
    fingerprint: pack(fingerprint.sort()),
  };
}

/** The entries from which cluster builds its index of these open stories and articles. */
function indexOf(entries: [group: string, table: string, key: string, value: MemberEntry][]) {
  const items = new Map<string, Item[]>();
  const originals = entries.flatMap(([storyId, table, key, member]) => {
    if (table !== 'open-articles') return [];
    items.set(storyId, [...(items.get(storyId) ?? []), toMember(member).item]);
    return member.duplicateOf ? [] : [['news', 'originals', key, [storyId, pack(keysOf(member))]]];
  });
  const stories = entries.filter(([, table]) => table === 'active-stories');
  return [
    ...originals,
    ...stories.map(([, , id, { serial }]) => [
      'news',
      'story-index',
      id,
      indexEntryOf(toStory(id, serial, items.get(id) ?? [])),
    ]),
  ];
}

/** Adds these copies of the pile's entries in cluster, of link's index, and of its cards in the view. */
async function addCopies(path: string, from: number, to: number): Promise<void> {
  const folder = await DataFolder.open(path);
  const state = folder.stateOf({ stage: 'cluster', partition: partitionOf('news') });
  const entries = [];
  for (const [address, json] of state.all()) {
    const value = JSON.parse(json);
    const [group, table, key] = JSON.parse(address);
    if ((table === 'leads' ? Number(key) : value.serial) < SERIALS_PER_COPY) entries.push({ group, table, key, value });
  }
  const links = folder.stateOf({ stage: 'link', partition: 0 });
  const recent = [...links.list('recent', '-')].filter(([id]) => !id.includes('-'));
  for (let copy = from; copy < to; copy++) {
    const named = (id?: string) => id && `${id}-${copy}`;
    const shift = copy * SERIALS_PER_COPY;
    const cards = new Map<string, unknown>();
    const copies = entries.flatMap(({ group, table, key, value }, i) => {
      const serial = value.serial + shift;
      if (table === 'leads') return [[group, table, String(Number(key) + shift), value]];
      if (table === 'seen-articles')
        return [[group, table, named(key), { ...value, serial, storyIds: value.storyIds.map(named) }]];
      if (table === 'open-articles') {
        const names = { key: named(value.key), duplicateOf: named(value.duplicateOf), hash: named(value.hash) };
        return [
          [
            named(group),
            table,
            String(serial),
            { ...value, ...names, serial, profile: copyOfProfile(value.profile, copy) },
          ],
        ];
      }
      if (table !== 'active-stories') return [];
      cards.set(storyKeys(named(key)).card, { id: named(key), changed: shift + i, rank: 0, sources: 1, version: 1 });
      cards.set(numbered(CHANGED_PREFIX, shift + i), named(key));
      return [[group, table, named(key), { ...value, serial }]];
    });
    copies.push(...indexOf(copies));
    await folder.transact(() => {
      state.write(
        copies.map(([group, table, key, value]) => [JSON.stringify([group, table, key]), JSON.stringify(value)]),
      );
      links.write(
        recent.map(([id, json]) => {
          const entry = JSON.parse(json);
          const anchors = pack(unpack(entry.anchors).map((value, i) => (i % 2 === 0 ? value ^ saltOf(copy) : value)));
          return [JSON.stringify(['-', 'recent', named(id)]), JSON.stringify({ ...entry, anchors })];
        }),
      );
      folder.store.apply(cards);
    });
  }
  const desk = { ...JSON.parse(state.get('desk-states', '-', 'news')), serial: (to + 1) * SERIALS_PER_COPY };
  await folder.transact(() => state.write([['["-","desk-states","news"]', JSON.stringify(desk)]]));
  await folder.close();
}

async function restart(path: string, size: number, articles: object[]): Promise<Row[]> {
  const startMs = performance.now();
  const service = spawnService(['--data', path, '--clock', 'event', '--edition', '1d']);
  const proc = (name: string) => readFileSync(`/proc/${service.child.pid}/${name}`, 'utf8');
  const cpuSeconds = () =>
    proc('stat')
      .split(' ')
      .slice(13, 15)
      .reduce((sum, ticks) => sum + Number(ticks) / 100, 0);
  const elapsed = () => `${((performance.now() - startMs) / 1000).toFixed(1)} s (${cpuSeconds().toFixed(1)} s of CPU)`;
  const megabytes = (field: string) =>
    Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(proc('status'))?.[1]) / 1024);
  let [mostOwn, mostMapped] = [0, 0];
  const sampler = setInterval(() => {
    [mostOwn, mostMapped] = [Math.max(mostOwn, megabytes('RssAnon')), Math.max(mostMapped, megabytes('RssFile'))];
  }, 100);
  const taken = (count: number) =>
    until(async () => (await service.metric('newsfold_articles_total')) >= count, 900_000);
  try {
    await service.ready();
    const ready = elapsed();
    await service.post('/api/articles', articles[0]);
    await taken(1);
    const first = elapsed();
    const before = await service.metric('newsfold_stage_seconds_sum{stage="cluster"}');
    await service.post('/api/articles', articles.slice(1));
    await taken(articles.length);
    const seconds = (await service.metric('newsfold_stage_seconds_sum{stage="cluster"}')) - before;
    await service.get('/api/stories');
    const desk = `${size.toLocaleString('en')} open articles in ${await service.metric('newsfold_open_stories')} stories`;
    return [
      { measure: `${desk}: start to ready`, newsfold: ready },
      { measure: 'Start to its first new article', newsfold: first },
      {
        measure: 'Cluster, for each further article',
        newsfold: `${((1000 * seconds) / articles.length).toFixed(1)} ms`,
      },
      { measure: 'Peak memory', newsfold: `${mostOwn} MB, and ${mostMapped} MB of mapped files` },
    ];
  } finally {
    clearInterval(sampler);
    await service.kill('SIGTERM');
  }
}

export const measure: Suite = async (context) => {
  const [file, path] = [join(context.scratch, 'dense.jsonl'), join(context.scratch, 'data')];
  const pile = pileInTwentyDays(context);
  writeFileSync(file, pile.map((article) => `${JSON.stringify(article)}\n`).join(''));
  const [node, ...args] = newsfold('run', file, '--json', '--data', path);
  const { cpuSeconds, megabytes } = await timeAndMemory(context, [node, '--max-old-space-size=120', ...args]);
  const stored = Math.round(statSync(join(path, 'newsfold.mdb')).size / 2 ** 20);
  const rows: Row[] = [
    {
      measure: 'The pile, dated within 20 days, in a 120 MB heap',
      newsfold: `finishes: ${cpuSeconds.toFixed(0)} s of CPU, ${megabytes} MB resident, ${stored} MB on disk`,
    },
  ];
  let copies = 1;
  for (const size of SIZES) {
    await addCopies(path, copies, Math.ceil(size / PILE));
    copies = Math.ceil(size / PILE);
    // Halved, few of these are reprints, so each is compared with the stories of every copy.
    const articles = pile
      .slice(-POSTED)
      .map((each) => ({ ...each, id: `${each.id}+${size}`, text: each.text.slice(each.text.length / 2) }));
    rows.push(...(await restart(path, copies * PILE, articles)));
  }
  return rows;
};

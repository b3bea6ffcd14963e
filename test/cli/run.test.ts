import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { open } from 'lmdb';
import { describe, expect, it } from 'vitest';
import { eventSchema } from '../../src/schema/events.js';
import { parseLines, runCli, startCli, temporaryFolder, toLines } from '../support/cli.js';
import { exactlyOnceFaults, summariesByStory } from '../support/exactly-once.js';
import { inventedNews } from '../support/invented-news.js';
import { startService } from '../support/with-servers.js';

const run = (records, ...flags) => runCli(['run', '-', '--rewrite', 'none', ...flags], { input: toLines(records) });
const summariesOf = ({ stdout }) => summariesByStory(parseLines(stdout));

describe('events', () => {
  it('are valid, once for each article and version, and the same with any number of threads', async () => {
    const articles = inventedNews(30);
    const [inline, threaded] = [
      await run(articles, '--json', '--threads', '0'),
      await run(articles, '--json', '--threads', '3'),
    ];
    const events = parseLines(inline.stdout).map((event) => eventSchema.parse(event));
    expect(
      exactlyOnceFaults(
        articles.map(({ id }) => id),
        events.filter(({ type }) => type === 'assignment'),
        events,
      ),
    ).toEqual([]);
    expect(summariesOf(inline).length).toBeGreaterThan(85);
    expect(threaded.stdout).toBe(inline.stdout);
  });

  it('include a bad record with its place and cause, while the rest go on', async () => {
    const result = await runCli(['run', '-', '--json'], { input: `${toLines(inventedNews(1, 1))}{broken\n` });
    expect(result).toMatchObject({ code: 0, stderr: expect.stringMatching(/2.*JSON/) });
    expect(parseLines(result.stdout).map(({ type }) => type)).toEqual(['assignment', 'rejected', 'summary', 'story']);
  });
});

describe('failures', () => {
  it.for([
    [['missing.jsonl'], 1, /missing.jsonl/],
    [['-'], 1, /input:1: .*title.*\n.*no usable article/],
    [[], 2, /missing required argument/],
    [['-', '--edition', 'soon'], 2, /--edition: expected a duration/],
    [['-', '--json', '--markdown'], 2, /cannot be used with/],
    [['-', '--rewrite', './no-such-model', '--threads', '1'], 1, /no-such-model/],
  ] as const)('of run %j exit with %i', async ([args, code, message]) => {
    expect(await runCli(['run', ...args], { input: '{"id": "empty"}\n' })).toMatchObject({
      code,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('the briefing', () => {
  it('leads with the most widely reported story, and shows its dated updates and sources', async () => {
    const [big, small] = [inventedNews(1, 3, 1), inventedNews(1, 1, 2)];
    const { stdout } = await run([...small, ...big]);
    expect(stdout.match(/^\d\. .*/gm)).toEqual([`1. ${big[2].title}`, `2. ${small[0].title}`]);
    expect(stdout).toContain('3 sources · 3 articles · 2 Jun 2025');
    expect(stdout).toContain('Update, 2 Jun 2025 (injured 7 → 11):');
    expect(stdout).toContain(`Oldmere Times ${big[2].url}`);
  });

  it("keeps a feed's text as text", async () => {
    const hostile = {
      title: 'Mayor \x1b[2J says [click](https://a.example) *now* to `voters`',
      source: '# _Post_',
      url: 'javascript:alert(1)',
    };
    expect((await run([hostile])).stdout).not.toContain('\x1b');
    const { stdout } = await run([hostile], '--markdown');
    expect(stdout).toContain('\\[click\\](https://a.example) \\*now\\* to \\`voters\\`');
    expect(stdout).toContain('- \\[1\\] \\# \\_Post\\_\n');
  });
});

describe('with a data folder', () => {
  it('ends with the summaries of an unbroken run after kills, and then has nothing more to say', async () => {
    const folder = temporaryFolder();
    const file = join(folder, 'news.jsonl');
    const articles = inventedNews(80);
    const revision = { ...articles[5], text: 'The report was about a drill, the police said.' };
    writeFileSync(
      file,
      toLines([...articles.slice(0, 90), revision, { id: articles[2].id, retracted: true }, ...articles.slice(90)]),
    );
    const args = ['run', file, '--json', '--rewrite', 'none'];
    const remembering = [...args, '--data', join(folder, 'data')];

    const printed = [];
    for (const readsBeforeKill of [1, 3, 5]) {
      const { child, finished } = startCli(remembering);
      for (let reads = 0; reads < readsBeforeKill; reads++) await Promise.race([once(child.stdout, 'data'), finished]);
      child.kill('SIGKILL');
      printed.push(...summariesOf(await finished));
    }
    const last = summariesOf(await runCli(remembering));
    expect(printed.length).toBeGreaterThan(0);
    expect(last.length).toBeGreaterThan(0);
    const distinct = (summaries) => [...new Set(summaries.map((summary) => JSON.stringify(summary)))].sort();
    expect(distinct([...printed, ...last])).toEqual(distinct(summariesOf(await runCli(args))));
    expect(await runCli(remembering)).toMatchObject({ code: 0, stdout: '' });
  });

  it('says so when it runs out of room, and loses nothing', async () => {
    const [data, articles] = [temporaryFolder(), inventedNews(60)];
    const args = ['run', '-', '--json', '--rewrite', 'none', '--data', data];
    const cramped = await runCli(args, { input: toLines(articles), fileKilobytes: 2_600 });
    expect(cramped).toMatchObject({ code: 1, stderr: expect.stringMatching(/cannot write to the data folder.*\n$/) });
    expect(summariesOf(cramped).length).toBeGreaterThan(0);

    const resumed = await runCli(args, { input: toLines(articles) });
    expect(summariesOf({ stdout: cramped.stdout + resumed.stdout })).toEqual(
      summariesOf(await run(articles, '--json')),
    );
  });

  it('briefs only on what is new', async () => {
    const [data, articles] = [temporaryFolder(), inventedNews(1, 3)];
    await run(articles.slice(0, 2), '--data', data);
    const { stdout } = await run(articles, '--data', data);
    expect(stdout.match(/(Summary|Update), \d/g)).toEqual(['Update, 2']);
    expect((await run(articles, '--data', data)).stdout).toBe('Nothing new.\n');
  });

  it('leaves stories that `serve` shows, and is refused while that runs', async () => {
    const data = temporaryFolder();
    await run(inventedNews(2), '--data', data);
    const service = startService(['--data', data]);
    await service.ready();
    expect((await service.get('/api/stories')).stories).toHaveLength(2);
    expect(await run([], '--data', data)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/in use by another newsfold/),
    });
    await service.kill();
    expect((await run([], '--data', data)).code).toBe(0);
  });

  it('refuses a format that it does not know', async () => {
    const data = temporaryFolder();
    const root = open({ path: join(data, 'newsfold.mdb') });
    await root.openDB({ name: 'about', encoding: 'string' }).put('format', '99');
    await root.close();
    expect(await run([], '--data', data)).toMatchObject({ code: 1, stderr: expect.stringMatching(/has format 99/) });
  });
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { open, read, run } from '../../src/index.js';
import { packageFile } from '../../src/schema/package-files.js';
import { parseLines, runCli } from '../support/cli.js';
import { spawnService, until } from '../support/service.js';

const SAMPLE = packageFile('test/fixtures/four-stories.jsonl');
const data = mkdtempSync(join(tmpdir(), 'newsfold-test-'));
let service: ReturnType<typeof spawnService>;

// Every test reads the folder while `serve` holds it.
beforeAll(async () => {
  for await (const _ of run(SAMPLE, { data }));
  const watchlists = JSON.stringify([{ name: 'boats', words: ['boat'] }]);
  service = spawnService(['--data', data, '--clock', 'event', '--threads', '0', '--watchlists', watchlists]);
  await service.ready();
});
afterAll(async () => {
  await service?.kill();
  rmSync(data, { recursive: true, force: true });
});

test.each([
  [['search', '"hydraulic valve"'], /faulty hydraulic valve/],
  [['ask', 'How many people were injured on the ferry?'], /^ +1\d Jun 2025:\n[^\n]*17[^\n]*\[1\].*\[1\] \w.*https:/s],
  [['briefing', '--since', 'friday', '--markdown'], /^# Briefing from 13 Jun 2025.*story \w+/s],
  [['show', 'ferry', 'crash'], /injured: 12.*17.*Coverage \(Isles Wire reported first\)/s],
  [['catch-up', 'wildfire', '--since', 'thursday'], /80 percent/],
])('%j prints the same from the folder and from the service', async (args, printed) => {
  const [local, remote] = await Promise.all([
    runCli([...args, '--data', data]),
    runCli([...args, '--from', await service.url()]),
  ]);
  expect(local).toMatchObject({ code: 0, stdout: expect.stringMatching(printed) });
  expect(remote).toEqual(local);
});

test('JSON has the documented fields, and wrong usage says what is wrong', async () => {
  const cli = (...args: string[]) => runCli([...args, '--data', data]);
  expect(parseLines((await cli('search', 'barbecue', '--json')).stdout)).toMatchObject([
    {
      storyId: expect.any(String),
      headline: expect.any(String),
      passages: [{ articleId: 'fire-3', quote: expect.stringContaining('barbecue') }],
    },
  ]);
  expect(JSON.parse((await cli('ask', 'Who won the chess final?', '--json')).stdout)).toMatchObject({
    text: '',
    sentences: [],
  });
  expect((await cli('search', 'reservoir', '-helicopters', '--limit', '1')).stdout).toBe('No story matches.\n');
  expect(await cli('search', 'ferry', '--jsno')).toMatchObject({ code: 2, stderr: expect.stringContaining('--jsno') });
  expect(await cli('show', 'zeppelin')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no story "zeppelin"'),
  });
  expect(await cli('search', 'ferry', '--from', 'http://localhost:1')).toMatchObject({ code: 2 });
  expect((await runCli(['mentions', 'boats', '--csv', '--from', await service.url()])).stdout).toContain(
    'oak cargo boat',
  );
});

test('an agent reads the news through the five tools of mcp, and can change nothing', async () => {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [packageFile('dist/cli/main.js'), 'mcp', '--data', data],
    }),
  );
  onTestFinished(() => client.close());
  const call = (name: string, input = {}) => client.callTool({ name, arguments: input });
  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    'search',
    'ask',
    'briefing',
    'story',
    'catch_up',
  ]);

  const found = await call('search', { query: 'barbecue' });
  expect(JSON.parse(found.content[0].text)).toEqual(found.structuredContent);
  const [{ storyId, passages }] = found.structuredContent.stories;
  expect(passages[0]).toMatchObject({ source: 'Radio Ostrel', url: expect.stringMatching(/^https/) });
  expect((await call('ask', { question: 'What started the wildfire?' })).structuredContent.text).toContain('barbecue');
  expect((await call('briefing', { top: 2 })).structuredContent.stories).toHaveLength(2);
  expect((await call('story', { story: storyId })).structuredContent.coverage.outlets).toHaveLength(2);
  expect(
    (await call('catch_up', { story: 'wildfire', since: 'thursday' })).structuredContent.stories[0].text,
  ).toContain('80');
  expect(await call('story', { story: 'zeppelin' })).toMatchObject({ isError: true });
  expect(await call('search', {})).toMatchObject({ isError: true });
});

test('mcp answers what it was sent, and ends with its input', async () => {
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'search', arguments: { query: 'tram' } },
  };
  const { code, stdout } = await runCli(['mcp', '--data', data], { input: `${JSON.stringify(call)}\n` });
  expect([code, parseLines(stdout)[0].result.structuredContent.stories.length]).toEqual([0, 1]);
});

test('the library reads a file, and an open folder sees what the service takes in', async () => {
  const ids = [];
  for await (const { id } of read(SAMPLE)) ids.push(id);
  expect(ids).toContain('ferry-1');

  const news = await open(data);
  onTestFinished(() => news.close());
  expect((await news.catchUp({ story: 'tram', since: 'thursday' }))[0].text).toContain('Shopkeepers');
  expect(await news.briefingAs('html')).toMatch(/^<!doctype html>/);
  await expect(news.search('ferry', { limt: 1 })).rejects.toMatchObject({ code: 'usage' });
  await service.post('/api/articles', {
    title: 'Bees swarm',
    text: 'Keeper Ida Zorblat caught the swarm in the town hall.',
    publishedAt: '2025-06-13T20:00:00Z',
  });
  await service.post('/api/flush');
  await until(async () => (await news.search('Zorblat')).length === 1);
  expect((await news.ask('Who caught the swarm?')).text).toContain('Zorblat');
});

test("help puts the everyday options first, and the papers' under their own heading", async () => {
  const { stdout } = await runCli(['run', '--help']);
  expect(stdout).toMatch(/Options:.*--words.*--data.*The papers' methods:.*--method.*--ga-crossover.*Examples:/s);
  expect(stdout.split("The papers'")[0]).not.toContain('--ga-');
});

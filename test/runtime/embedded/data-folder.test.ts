import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DataFolder } from '../../../src/runtime/embedded/data-folder.js';
import { runEmbedded } from '../../../src/runtime/embedded/embedded-run.js';
import { readFolder } from '../../../src/runtime/embedded/folder-reader.js';
import { packageFile } from '../../../src/schema/package-files.js';
import { runSettings } from '../../../src/schema/settings/runtime.js';
import { Archive } from '../../../src/service/archive.js';
import { project } from '../../../src/view/projection.js';
import { temporaryFolder } from '../../support/cli.js';

/** As in a container, the command is process 1. */
const AS_FIRST_PROCESS = ['--map-root-user', '--pid', '--fork', '--kill-child'];

it.runIf(spawnSync('unshare', [...AS_FIRST_PROCESS, 'true']).status === 0)(
  'is refused to a second container',
  async () => {
    const serve = [process.execPath, packageFile('dist/cli/main.js'), 'serve', '--port', '0', '--threads', '0'];
    const args = [...AS_FIRST_PROCESS, ...serve, '--data', temporaryFolder()];
    const first = spawn('unshare', args);
    onTestFinished(() => void first.kill('SIGKILL'));
    await once(first.stderr, 'data');
    const second = spawnSync('unshare', args, { encoding: 'utf8', timeout: 60_000, killSignal: 'SIGKILL' });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use by another newsfold') });
  },
);

/** Its last transaction takes pages at the file's end and frees them, so lmdb leaves them unwritten. */
async function folderWithUnwrittenPages() {
  const path = temporaryFolder();
  const folder = await DataFolder.open(path);
  for (let i = 0; i < 20; i++) await folder.store.write(new Map([[`kept/${i}`, 'k'.repeat(10_000)]]));
  folder.root.transactionSync(() => {
    folder.store.apply(new Map([['passing', 'p'.repeat(400_000)]]));
    folder.store.apply(new Map([['passing', undefined]]));
  });
  const { lastPageNumber, pageSize } = folder.root.getStats();
  await folder.close();
  const file = join(path, 'newsfold.mdb');
  return { path, file, unwritten: lastPageNumber + 1 - statSync(file).size / pageSize };
}

it('opens a sound file that ends before its last free pages', async () => {
  const { path, unwritten } = await folderWithUnwrittenPages();
  expect(unwritten).toBeGreaterThan(50);
  const { store, close } = await readFolder(path);
  expect(await store.range({ prefix: 'kept/' })).toHaveLength(20);
  await close();
});

it.each([0.1, 0.5, 0.9])('refuses a file of which a copy holds %d, and says why', async (share) => {
  const { path, file } = await folderWithUnwrittenPages();
  truncateSync(file, Math.round(statSync(file).size * share));
  const refusal = { code: 'storage-failed', message: expect.stringContaining('newsfold.mdb is cut short') };
  await expect(readFolder(path)).rejects.toMatchObject(refusal);
  await expect(DataFolder.open(path)).rejects.toMatchObject(refusal);
});

it('commits a large edition in bounded parts, and finishes it after a stop between two of them', async () => {
  const settings = runSettings.parse({ data: temporaryFolder(), threads: 0, rewrite: 'none' });
  const notes = Array.from({ length: 700 }, (_, i) => ({
    type: 'article' as const,
    article: {
      id: `n${i}`,
      title: `Topic${i} item${i}`,
      text: '',
      language: 'en',
      publishedAt: '2025-06-01T00:00:00Z',
    },
  }));
  const parts: string[][] = [];
  for (const isStopped of [true, false]) {
    for await (const { events, confirm } of runEmbedded(await Archive.of(notes), settings, project)) {
      const told = events.flatMap(({ type, key }) => (type === 'summary' ? [key] : []));
      await confirm();
      if (told.length > 0 && parts.push(told) && isStopped) break;
    }
  }
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(250);
  expect(parts.flat()).toHaveLength(700);
  expect(new Set(parts.flat()).size).toBe(700);
});

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { RootDatabase } from 'lmdb';
import { packageFile } from '../../schema/package-files.js';

/** lmdb never writes a page that is freed in the transaction that took it, so a sound file often lacks its last. */
const USUAL_UNWRITTEN_PAGES = 8;
const CRASHES = ['SIGBUS', 'SIGSEGV', 'SIGABRT'];

/** Reading a page that a file lacks kills the process, so another process tries a file that looks too short. */
export function refuseIfCut(root: RootDatabase<string, string>, file: string): void {
  const { lastPageNumber, pageSize } = root.getStats() as { lastPageNumber: number; pageSize: number };
  if (lastPageNumber + 1 - statSync(file).size / pageSize <= USUAL_UNWRITTEN_PAGES) return;
  const reader = packageFile('dist/runtime/embedded/read-every-page.js');
  const { signal } = spawnSync(process.execPath, [reader, file], { stdio: 'ignore' });
  if (signal && CRASHES.includes(signal))
    throw new Error(`${basename(file)} is cut short, as by a copy that did not finish; copy it again`);
}

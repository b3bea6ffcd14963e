import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, NewsfoldError } from '../../schema/errors.js';
import { FORMAT_VERSION } from '../runtime.js';
import { openEnvironment } from '../state-file.js';
import type { StoreReader } from '../store.js';
import { refuseIfCut } from './cut-file.js';
import { LmdbStore } from './lmdb-store.js';

/**
 * The view of a data folder, to read. It takes no lock, so it works beside `serve`, and sees each of its commits.
 * A file that this process has open already is not checked again, for that may read all of it.
 */
export async function readFolder(
  path: string,
  { isOpenAlready }: { isOpenAlready?: boolean } = {},
): Promise<StoreReader> {
  const file = join(path, 'newsfold.mdb');
  if (!existsSync(file)) throw new NewsfoldError('unreadable-input', `there is no data folder at ${path}`);
  const refusal = (reason: string, cause?: unknown): NewsfoldError =>
    new NewsfoldError('storage-failed', `cannot read the data folder ${path}: ${reason}`, { cause });
  let root: ReturnType<typeof openEnvironment> | undefined;
  try {
    // Not `readOnly`: lmdb shares a file within a process, and `run` could then not write it.
    root = openEnvironment(file);
    if (!isOpenAlready) refuseIfCut(root, file);
  } catch (cause) {
    await root?.close();
    throw refusal(messageOf(cause), cause);
  }
  const format = Number(root.openDB({ name: 'about', encoding: 'string' }).get('format'));
  if (format > FORMAT_VERSION) {
    await root.close();
    throw refusal(`it has format ${format}, and this newsfold reads up to format ${FORMAT_VERSION}; upgrade newsfold`);
  }
  const store = new LmdbStore(root.openDB({ name: 'store', encoding: 'string' }), () =>
    Promise.reject(refusal('it is open for reading only')),
  );
  return { store, refresh: () => root.resetReadTxn(), close: () => root.close() };
}

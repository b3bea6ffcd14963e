// A program that dies if the lmdb file that it is given lacks a page in use.
import { openEnvironment } from '../state-file.js';

const root = openEnvironment(process.argv[2]);
for (const name of [...root.getKeys()]) {
  root
    .openDB({ name, encoding: 'binary', keyEncoding: 'binary' })
    .getRange()
    .forEach(() => {});
}
await root.close();

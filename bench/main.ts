import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import type { Suite } from './harness.js';

const DEFAULT_SUITES = ['summaries', 'stories', 'speed'];

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => parse(file).name);
const [data, ...chosen] = process.argv.slice(2);
if (!data || !existsSync(join(data, 'streams')) || chosen.some((name) => !suites.includes(name))) {
  console.error('Usage: npm run bench -- DATA_FOLDER [SUITE…]');
  console.error(`Suites: ${suites.join(', ')}. Default: ${DEFAULT_SUITES.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : DEFAULT_SUITES) {
  const { measure }: { measure: Suite } = await import(`./suites/${name}.js`);
  const scratch = mkdtempSync(join(tmpdir(), 'newsfold-bench-'));
  try {
    const rows = await measure({ data: resolve(data), scratch });
    console.log(`\n## ${name}\n\n| Measure | newsfold | Peer |\n|---|---|---|`);
    for (const row of rows) console.log(`| ${row.measure} | ${row.newsfold} | ${row.peer ?? ''} |`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

// Installs the committed tree as a user would, with the `node` and `npm` on the path.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../src/schema/package-files.js';
import { run } from '../../test/support/servers.js';
import type { Row, Suite } from '../harness.js';

const ROOT = packageFile('');
const PROGRAM = `import { run, summarize, type NewsEvent } from 'newsfold';
const article = { title: 'Ferry hits pier', text: 'A ferry hit the pier at Varrow harbour on Tuesday.' };
const events: NewsEvent[] = [];
for await (const event of run([article], { threads: 1 })) events.push(event);
const text: string = (await summarize([article], { words: 50 })).text;
if (!text.includes('ferry') || events.length !== 3) throw new Error('the library gave no summary');
`;
const SENTENCE = 'The harbour office closed the port on Tuesday, officials said.';
/** Between them, these load the default models and both native databases. */
const COMMANDS: [args: string[], expected: string][] = [
  [['run', 'node_modules/newsfold/examples/news.jsonl', '--data', 'news'], 'injured 12 → 17'],
  [['ask', 'How many people were injured on the ferry?', '--data', 'news'], 'risen to 17'],
  [['rewrite', 'sentences.jsonl'], '"rewritten":true'],
];

async function install(name: string, source: string, cwd: string): Promise<Row> {
  const output = async (program: string, ...args: string[]): Promise<string> =>
    // A compiler that is called fails the install.
    (await run(program, args, { cwd, env: { ...process.env, CC: 'false', CXX: 'false' } })).stdout.trim();
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  await output('npm', 'install', '--no-audit', '--no-fund', source);
  writeFileSync(join(cwd, 'sentences.jsonl'), JSON.stringify({ source: SENTENCE }));
  for (const [args, expected] of COMMANDS) {
    const printed = await output('npx', 'newsfold', ...args);
    if (!printed.includes(expected)) throw new Error(`from ${name}, \`${args[0]}\` did not print ${expected}`);
  }

  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  await output(join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts');
  await output('node', 'program.js');
  const megabytes = async (folder: string): Promise<number> => Number.parseInt(await output('du', '-sm', folder), 10);
  return {
    measure: `From ${name} on Node ${await output('node', '--version')}: the commands and the typed library run`,
    newsfold: `${await megabytes('node_modules')} MB, of which newsfold is ${await megabytes('node_modules/newsfold')} MB`,
  };
}

export const measure: Suite = async ({ scratch }) => {
  const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', scratch], { cwd: ROOT });
  return [
    await install('the tarball', join(scratch, stdout.trim()), join(scratch, 'tarball')),
    await install('a git URL', `git+${pathToFileURL(ROOT)}`, join(scratch, 'git')),
  ];
};

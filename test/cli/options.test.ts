import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { attach } from '../../dist/cli/options.js';
import { CATALOG } from '../../src/cli/catalog.js';
import { parseLines, runCli, temporaryFolder, toLines } from '../support/cli.js';

const input = toLines([{ title: 'One two three four five six seven eight nine ten eleven twelve' }]);

function configFile(text: string) {
  const file = join(temporaryFolder(), 'newsfold.yaml');
  writeFileSync(file, text);
  return ['--config', file];
}

it('takes a flag before a variable, and a variable before the config file', async () => {
  const wordsWith = async (flags, env = {}) => {
    const { stdout } = await runCli(
      ['run', '-', '--json', ...configFile('words: 7\nRewrite: none\nclose-after: 9d'), ...flags],
      { input, env },
    );
    return parseLines(stdout)
      .find(({ type }) => type === 'summary')
      .text.split(' ').length;
  };
  expect(await wordsWith([])).toBe(7);
  expect(await wordsWith([], { NEWSFOLD_WORDS: '6' })).toBe(6);
  expect(await wordsWith(['--words', '5'], { NEWSFOLD_WORDS: '6' })).toBe(5);
});

it('says where a bad value came from', async () => {
  const failure = (message: RegExp) => ({ code: 2, stderr: expect.stringMatching(message) });
  expect(await runCli(['run', '-'], { env: { NEWSFOLD_WORDS: 'many' } })).toMatchObject(
    failure(/NEWSFOLD_WORDS: .*number/),
  );
  expect(await runCli(['run', '-', ...configFile('{"edition": 5}')])).toMatchObject(
    failure(/edition in .*newsfold.yaml: expected a duration/),
  );
  expect(await runCli(['run', '-', ...configFile('wrods: 5')])).toMatchObject(failure(/unknown setting "wrods"/));
  expect(await runCli(['serve', '--kafka', 'localhost:1'])).toMatchObject(failure(/--kafka and --redis go together/));
  expect(await runCli(['summarise'])).toMatchObject(failure(/Did you mean summarize/));
});

const GROUPS = ['eval', 'train'];

it.for([...GROUPS, 'run', 'eval stories', 'train concepts'])('explains `%s`', async (name) => {
  const { code, stdout } = await runCli([...name.split(' '), '--help']);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples:\n.*newsfold ${name}`, 's'));
});

it.for(Object.keys(CATALOG).filter((name) => !GROUPS.includes(name)))(
  'has help with an example for `%s`',
  async (name) => {
    const path = name.split(' ');
    const { command } = await import(`../../dist/${path.length > 1 ? 'lab' : 'cli'}/commands/${path.join('-')}.js`);
    let help = '';
    const program = new Command(name).configureOutput({
      writeOut(text) {
        help += text;
      },
    });
    attach(program, command);
    program.outputHelp();
    expect(help).toMatch(new RegExp(`Options:.*Examples:\n.*newsfold ${name}`, 's'));
  },
);

#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { CommanderError, Command as Program } from 'commander';
import { NewsfoldError } from '../schema/errors.js';
import { packageFile } from '../schema/package-files.js';
import { CATALOG } from './catalog.js';
import { examplesHelp } from './command.js';
import { warn } from './output.js';
import { tuneV8For } from './v8-flags.js';

const LAB_COMMANDS = new Set(['eval', 'train']);

/** By the first command of each. */
const HEADINGS: Record<string, string> = {
  run: 'Take in news:',
  briefing: 'Read it:',
  summarize: 'Work with files and services:',
  eval: 'Measure and train:',
};

/** For the commands that only hold others. */
const EXAMPLES: Record<string, string[]> = {
  '': [
    'newsfold demo',
    'newsfold run feeds.opml --data my-news',
    'newsfold ask "What happened since Monday?" --data my-news',
  ],
  eval: ['newsfold eval summaries topics.jsonl'],
  train: ['newsfold train concepts topics.jsonl --out my-model'],
};

async function buildProgram(words: string[]): Promise<Program> {
  const { description, version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  const root = new Program('newsfold')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();
  const programs = new Map([['', root]]);
  for (const [name, summary] of Object.entries(CATALOG)) {
    const path = name.split(' ');
    if (HEADINGS[name]) root.commandsGroup(HEADINGS[name]);
    const program = programs.get(path.slice(0, -1).join(' '))?.command(path[path.length - 1]);
    if (program) programs.set(name, program.description(summary));
  }
  for (const [name, program] of programs) {
    const path = name.split(' ');
    if (EXAMPLES[name]) program.addHelpText('after', examplesHelp(EXAMPLES[name]));
    if (program.commands.length > 0 || !path.every((word, i) => word === words[i])) continue;
    const [{ attach }, { command }] = await Promise.all([
      import('./options.js'),
      import(`${LAB_COMMANDS.has(path[0]) ? '../lab' : '.'}/commands/${path.join('-')}.js`),
    ]);
    attach(program, command);
  }
  return root;
}

tuneV8For(process.argv[2]);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  const program = await buildProgram(process.argv.slice(2).filter((word) => word !== 'help'));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof NewsfoldError) {
    warn(error.message);
    process.exitCode = error.code === 'usage' ? 2 : 1;
  } else {
    throw error;
  }
}

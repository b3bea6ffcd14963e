import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface BenchContext {
  /** The folder that holds `topics/`, `streams/` and the other public data. */
  data: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

export interface Row {
  measure: string;
  newsfold: string;
  peer?: string;
}

/** Each file of `bench/suites` exports one of these as `measure`. */
export type Suite = (context: BenchContext) => Promise<Row[]>;

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export const newsfold = (...args: string[]): string[] => [process.execPath, MAIN, ...args];

/** The peers and scorers stand beside the data folder. `PYTHON` names the interpreter that has their requirements. */
export const yardstick = ({ data }: BenchContext, script: string, ...args: string[]): string[] => [
  process.env.PYTHON ?? 'python3',
  join(data, '..', 'yardsticks', script),
  ...args,
];

/** Runs a whole process with its output in a file, and gives the seconds that it took. */
export async function timeProcess([program, ...args]: string[], outputFile = '/dev/null'): Promise<number> {
  const output = openSync(outputFile, 'w');
  const startMs = performance.now();
  const [code] = await once(spawn(program, args, { stdio: ['ignore', output, 'inherit'] }), 'exit');
  const seconds = (performance.now() - startMs) / 1000;
  closeSync(output);
  if (code !== 0) throw new Error(`${[program, ...args].join(' ')} exited with ${code}`);
  return seconds;
}

/** Runs a scorer, which prints one JSON object. */
export async function score(context: BenchContext, command: string[]): Promise<Record<string, number>> {
  const file = join(context.scratch, 'score.json');
  await timeProcess(command, file);
  return JSON.parse(readFileSync(file, 'utf8'));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

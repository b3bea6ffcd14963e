import { setFlagsFromString } from 'node:v8';
import { fitToHeap } from '../schema/remembered.js';

/** Twice V8's own, so that most of what one summary needs is dead before it would be copied. */
const YOUNG_SPACE_MB = fitToHeap(32);

/**
 * Fits V8's compiler and collector to a command. The sizes of heaps hold only for threads that start later.
 * Not every flag may change once V8 runs: `--no-regexp-tier-up` and `--no-parallel-marking` crash it now and then.
 */
export function tuneV8For(command: string | undefined): void {
  // Left alone, V8 lets each thread's heap grow to four times what it holds before collecting.
  setFlagsFromString('--heap-growing-percent=40');
  if (command !== 'run' && command !== 'read' && command !== 'summarize') return;

  // These commands end too soon to repay all the work of the compiler and the collector.
  setFlagsFromString('--max-inlined-bytecode-size=100 --max-inlined-bytecode-size-cumulative=150');
  setFlagsFromString('--initial-old-space-size=160 --semi-space-growth-factor=16 --no-allocation-site-pretenuring');
  // `summarize` has one thread, so they have a core to themselves.
  if (command === 'summarize') return;
  setFlagsFromString(`--min-semi-space-size=${YOUNG_SPACE_MB} --max-semi-space-size=${YOUNG_SPACE_MB}`);
  setFlagsFromString('--no-parallel-scavenge');
  // Optimizes only what is four times as hot as usual. The flag is gone after Node 20.
  if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=250000');
}

import { join } from 'node:path';
import { articleLines, measureOn } from '../api-load.js';
import type { Suite } from '../harness.js';

export const measure: Suite = (context) =>
  measureOn('Embedded', ['--data', join(context.scratch, 'data')], articleLines(context));

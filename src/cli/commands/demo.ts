import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { durationMs, durationSchema } from '../../schema/duration.js';
import { serveSettings } from '../../schema/settings/serve.js';
import { defineCommand } from '../command.js';
import { print } from '../output.js';

export const command = defineCommand({
  flags: z.object({
    pace: durationSchema.default('5s').meta({ value: 'DURATION' }).describe('The time between two articles.'),
  }),
  settings: z.object({
    port: z.int().min(1).max(65_535).default(8080).meta({ value: 'N' }).describe('The port of the page.'),
  }),
  examples: ['newsfold demo', 'newsfold demo --pace 2s --port 8081'],
  async run(_, { pace, port }) {
    const { startThreadedRuntime } = await import('../../service/threaded-runtime.js');
    const { playingSample } = await import('../../service/sample.js');
    const { serve } = await import('../../service/service.js');
    const stopped = new Promise<void>((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    const data = await mkdtemp(join(tmpdir(), 'newsfold-demo-'));
    try {
      // The sample is dated up to eleven days back, and must still reach the Atom feed and webhooks.
      const settings = serveSettings.parse({ port, data, oldAfter: '2w', edition: '1s', threads: 1, logLevel: 'warn' });
      const lines = {
        begun: `Open http://${settings.host}:${port} to watch four days of fictional news arrive, an article every ${pace}.\n`,
        ended: 'The sample has ended. Add feeds of your own on the page, or stop with Ctrl+C. Nothing is kept.\n',
      };
      const runtime = playingSample(startThreadedRuntime, durationMs(pace), (moment) => print(lines[moment]));
      await serve(runtime, [], settings, stopped);
    } finally {
      await rm(data, { recursive: true, force: true });
    }
  },
});

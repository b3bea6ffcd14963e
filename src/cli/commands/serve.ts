import { setFlagsFromString } from 'node:v8';
import { lowerHelperPriority } from '../../runtime/threads.js';
import { NewsfoldError } from '../../schema/errors.js';
import { ROLES } from '../../schema/settings/runtime.js';
import { type ServeSettings, serveSettings } from '../../schema/settings/serve.js';
import { defineCommand } from '../command.js';

function checkRuntime({ kafka, redis, data, roles }: ServeSettings): void {
  if (!kafka && !redis && ROLES.some((role) => !roles.includes(role))) {
    throw new NewsfoldError('usage', '--roles shares work among processes, which needs --kafka and --redis');
  }
  if (!kafka !== !redis) throw new NewsfoldError('usage', '--kafka and --redis go together; give both or neither');
  if (kafka && data) {
    throw new NewsfoldError('usage', '--data is for one process, and --kafka for many; give one of them');
  }
}

export const command = defineCommand({
  operands: ['[input...]', 'Feeds to poll (URLs, an OPML file, a list of URLs), or files of articles to take in once.'],
  settings: serveSettings,
  examples: [
    'newsfold serve feeds.opml',
    'newsfold serve archive.jsonl --clock event --edition 1d',
    'newsfold serve --kafka localhost:9092 --redis redis://localhost:6379',
    'newsfold serve --kafka localhost:9092 --redis redis://localhost:6379 --roles summarize --port 8081',
  ],
  async run(inputs, settings) {
    if (inputs.length > 0 && !settings.roles.includes('poll')) {
      throw new NewsfoldError('usage', 'inputs are read by the poll role, which --roles leaves out');
    }
    // A second signal finds no listener, and ends the process at once.
    const stopped = new Promise<void>((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
    checkRuntime(settings);
    // Requests would wait for the collector's helper threads, which themselves wait for a core during a backlog.
    if (settings.roles.includes('web')) {
      setFlagsFromString('--no-parallel-scavenge');
      lowerHelperPriority();
    }
    const { startThreadedRuntime } = await import('../../service/threaded-runtime.js');
    const { serve } = await import('../../service/service.js');
    await serve(startThreadedRuntime, inputs, settings, stopped);
  },
});

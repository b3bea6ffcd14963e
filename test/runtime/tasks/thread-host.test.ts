import { expect, it } from 'vitest';
import { threadHost } from '../../../src/runtime/tasks/thread-host.js';
import { streamSettings } from '../../../src/schema/settings/stream.js';
import { added, due, report } from '../../stages/summarize/newsroom.js';

const SENTENCE =
  'Police said at a news conference that a ferry struck the pier at Varrow harbour after its steering failed.';

it('publishes the same when another thread runs its network', async () => {
  const options = { settings: streamSettings.parse({ backend: 'wasm' }), isDurable: false };
  const weighed = [];
  const pool = {
    async weighOn(thread, choices) {
      const odds = await hosts[thread].weigh(choices);
      weighed.push([choices[0].source, odds[0].every(Number.isFinite)]);
      return odds;
    },
  };
  const hosts = [threadHost(options, pool), threadHost(options, pool)];
  const records = [added(report('a', 0, SENTENCE), { storyId: 's' }), due(1)].map((change) => JSON.stringify(change));
  const request = { type: 'run', stage: 'summarize', partition: 0, records, committed: 0 } as const;

  const helped = await hosts[1].handle({ ...request, task: 0, weighingThread: 0 });
  const alone = await hosts[0].handle({ ...request, task: 1 });
  await Promise.all(hosts.map((host) => host.stop()));

  expect(weighed).toEqual([[SENTENCE, true]]);
  expect(helped.published.map(({ type }) => type)).toContain('summary');
  expect(helped.published).toEqual(alone.published);
});

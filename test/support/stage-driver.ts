import { streamSettings } from '../../src/schema/settings/stream.js';
import type { Stage } from '../../src/stages/stage.js';
import { State } from '../../src/stages/state.js';

/** Runs one real stage with no runtime. `restart` reopens it from its changes alone, as after a crash. */
export async function driveStage<In, Out>(stage: Stage<In, Out>, settings = {}, context = {}) {
  const log: string[] = [];
  const forwarded: Out[] = [];
  const published = [];
  const observed = [];
  let state: State;
  const open = () => {
    state = new State();
    for (const change of log) state.restore(JSON.parse(change));
    return stage({
      settings: streamSettings.parse({ rewrite: 'none', ...settings }),
      state,
      forward: (record) => forwarded.push(JSON.parse(JSON.stringify(record))),
      publish: (event) => published.push(JSON.parse(JSON.stringify(event))),
      observe: (observation) => observed.push(observation),
      ...context,
    });
  };
  let processor = await open();
  return {
    forwarded,
    published,
    observed,
    state: () => state,
    async send(...records: In[]) {
      for (const record of records) {
        await processor.process(record);
        while (processor.proceed?.());
      }
      await processor.settle?.();
      for (const change of state.changes()) log.push(JSON.stringify(change));
      state.keepChanges();
    },
    async restart() {
      processor = await open();
    },
  };
}

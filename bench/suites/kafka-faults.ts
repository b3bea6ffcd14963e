import { seededRandom, shuffled } from '../../src/schema/random.js';
import { startTrial } from '../../test/support/fault-trial.js';
import { inventedNews } from '../../test/support/invented-news.js';
import { startKafka, startRedis } from '../../test/support/servers.js';
import type { Row, Suite } from '../harness.js';

const ARTICLES_PER_FAULT = 20;

async function trialOn(brokers: number, faults: number): Promise<Row> {
  const [kafka, redis] = await Promise.all([startKafka({ brokers }), startRedis()]);
  const articles = inventedNews((faults * ARTICLES_PER_FAULT) / 4 + 10);
  const trial = await startTrial({ kafka, redis }, 'faults', articles, brokers);
  try {
    const { faultNames } = trial;
    const plan = shuffled(
      Array.from({ length: faults }, (_, i) => faultNames[i % faultNames.length]),
      seededRandom(brokers),
    );
    for (const [i, fault] of plan.entries()) {
      console.error(`${brokers} brokers, fault ${i + 1} of ${faults}: ${fault}`);
      await trial.suffer(fault, ARTICLES_PER_FAULT);
    }
    const found = await trial.finish();
    return {
      measure: `${faults} faults on ${brokers === 1 ? 'one broker' : `${brokers} brokers`}, ${articles.length} articles: lost, doubled or different`,
      newsfold: [found.length, ...found.slice(0, 5)].join('; '),
    };
  } finally {
    await Promise.all([trial.stop(), kafka.kill(), redis.kill()]);
  }
}

export const measure: Suite = async () => [await trialOn(1, 80), await trialOn(3, 20)];

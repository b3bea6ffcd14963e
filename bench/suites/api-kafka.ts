import { startKafka, startRedis } from '../../test/support/servers.js';
import { articleLines, measureOn } from '../api-load.js';
import type { Suite } from '../harness.js';

export const measure: Suite = async (context) => {
  const [kafka, redis] = await Promise.all([startKafka(), startRedis()]);
  try {
    return await measureOn('Kafka', ['--kafka', kafka.address, '--redis', redis.url], articleLines(context));
  } finally {
    await Promise.all([kafka.kill(), redis.kill()]);
  }
};

// Real Kafka and Redis servers on loopback, for the service tests and the benchmarks.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const run = promisify(execFile);

const JARS = fileURLToPath(new URL('../../.cache/kafka', import.meta.url));
const JAVA = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-cp', `${JARS}/*`];

/** Below those that the system hands out, so no connection takes one while its server starts or is down. */
const PORTS = { first: 20_000, last: 32_000 };

/** A port for another program. Holding its UDP twin keeps any test from being given it again. */
export async function freePort(): Promise<number> {
  for (let port = PORTS.first; port <= PORTS.last; port++) {
    const claim = createSocket('udp4').unref();
    try {
      await once(claim.bind(port, '127.0.0.1'), 'listening');
      const probe = createServer();
      await once(probe.listen(port, '127.0.0.1'), 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      claim.close();
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Error(`no port from ${PORTS.first} to ${PORTS.last} is free`);
}

/** A program that can be killed and started again. It is up once it has printed `readyText`. */
export function server(program: string, args: string[], readyText: string) {
  let child: ChildProcess | undefined;
  let exited: Promise<unknown> = Promise.resolve();
  const killAtExit = () => child?.kill('SIGKILL');
  return {
    start: () =>
      new Promise<void>((resolve, reject) => {
        let output = '';
        const started = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] }).on('error', reject);
        child = started;
        process.once('exit', killAtExit);
        exited = new Promise((ended) => started.on('close', ended));
        exited.then(() => reject(new Error(`${program} ended before it was ready:\n${output}`)));
        for (const stream of [started.stdout, started.stderr]) {
          stream.on('data', (text) => {
            output = output.slice(-4_000) + text;
            if (output.includes(readyText)) resolve();
          });
        }
      }),
    async kill() {
      child?.kill('SIGKILL');
      await exited;
      process.off('exit', killAtExit);
    },
  };
}

export async function startRedis() {
  const port = String(await freePort());
  const redis = server('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], 'Ready to accept');
  await redis.start();
  return { ...redis, url: `redis://127.0.0.1:${port}`, wipe: () => run('redis-cli', ['-p', port, 'flushall']) };
}

type KafkaOptions = { brokers?: number; listeners?: Record<string, number>; properties?: Record<string, string> };

/** `listeners` adds named ports to a single broker; `properties` says how they are secured. */
export async function startKafka({ brokers = 1, listeners = {}, properties = {} }: KafkaOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'newsfold-kafka-'));
  const nodes = [];
  for (let id = 1; id <= brokers; id++) nodes.push({ id, port: await freePort(), controllerPort: await freePort() });

  const servers = await Promise.all(
    nodes.map(async ({ id, port, controllerPort }) => {
      const ports = Object.entries({ PLAINTEXT: port, CONTROLLER: controllerPort, ...listeners });
      const settings = {
        'node.id': id,
        'process.roles': 'broker,controller',
        'controller.listener.names': 'CONTROLLER',
        'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL',
        'controller.quorum.voters': nodes.map((node) => `${node.id}@127.0.0.1:${node.controllerPort}`).join(),
        listeners: ports.map(([name, number]) => `${name}://127.0.0.1:${number}`).join(),
        'log.dirs': join(folder, `log-${id}`),
        'offsets.topic.replication.factor': brokers,
        'offsets.topic.num.partitions': 3,
        'transaction.state.log.replication.factor': brokers,
        'transaction.state.log.num.partitions': 3,
        'transaction.state.log.min.isr': Math.min(brokers, 2),
        // The rest makes failures, and compaction, show within seconds.
        'group.initial.rebalance.delay.ms': 0,
        'group.min.session.timeout.ms': 1_000,
        'broker.heartbeat.interval.ms': 500,
        'broker.session.timeout.ms': 4_000,
        'log.cleaner.backoff.ms': 200,
        'log.cleaner.dedupe.buffer.size': 8_000_000,
        ...properties,
      };
      const file = join(folder, `server-${id}.properties`);
      mkdirSync(settings['log.dirs']);
      writeFileSync(
        file,
        Object.entries(settings)
          .map(([name, value]) => `${name}=${value}\n`)
          .join(''),
      );
      await run('java', [...JAVA, 'kafka.tools.StorageTool', 'format', '-t', 'bmV3c2ZvbGQtdGVzdC0wMQ', '-c', file]);
      const broker = server('java', [...JAVA, 'kafka.Kafka', file], 'Kafka Server started');
      await broker.start();
      return broker;
    }),
  );
  return {
    address: nodes.map(({ port }) => `127.0.0.1:${port}`).join(),
    brokers: servers,
    async kill() {
      await Promise.all(servers.map((broker) => broker.kill()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

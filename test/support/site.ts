import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { onTestFinished } from 'vitest';
import { appendPosted } from '../../src/ingest/posted.js';
import { serveSettings } from '../../src/schema/settings/serve.js';
import { startWeb } from '../../src/web/server.js';
import { memoryRuntime } from './memory-runtime.js';
import { publish } from './published.js';

/** What an edge is started with. `logged` grows as it logs. */
export function edgeContext(settings = {}, runtime = memoryRuntime()) {
  const logged: string[] = [];
  return {
    runtime,
    settings: serveSettings.parse({ port: 0, ...settings }),
    log: pino({}, { write: (line) => logged.push(line) }),
    metrics: new Registry(),
    logged,
  };
}

type Options = { method?: string; headers?: Record<string, string>; body?: unknown };

/** The real server over a store in memory, until the test ends. */
export async function startSite(settings = {}, runtime = memoryRuntime(), operationsOnly = false) {
  const context = edgeContext(settings, runtime);
  runtime.appendPosted = (body, type) => appendPosted(runtime, body, type, context.settings);
  const web = await startWeb(context, { operationsOnly });
  onTestFinished(web.stop);
  const url = web.url.replace('0.0.0.0', '127.0.0.1');

  // Unlike fetch, this can send any Host and Origin.
  const call = (path: string, { body, method = body === undefined ? 'GET' : 'POST', headers }: Options = {}) =>
    new Promise((resolve, reject) => {
      request(url + path, { method, headers }, async (response) => {
        const answer = await text(response);
        const isJson = response.headers['content-type']?.includes('/json') && answer;
        resolve({ status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer });
      })
        .on('error', reject)
        .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  return {
    ...context,
    url,
    stop: web.stop,
    call,
    get: async (path: string) => (await call(path)).body,
    ids: async (query = '') => (await call(`/api/stories${query}`)).body.stories.map(({ id }) => id),
    publish: (...events: object[]) => publish(runtime.store, ...events),
  };
}

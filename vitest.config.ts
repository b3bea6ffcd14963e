import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** These folders test plain functions, whose modules keep nothing but caches. */
const PURE =
  /^(articles|clustering|english|faithfulness|figures|ingest\/(feeds|formats)|methods|schema|stages|summarizing|text)\/.*\.test\.ts$/;

// Loading the modules and models anew takes longer than most of these files' tests. One that mocks needs its own.
const sharing = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => PURE.test(file))
  .map((file) => `test/${file}`)
  .filter((file) => !/\bvi\./.test(readFileSync(file, 'utf8')));

const common = {
  setupFiles: ['test/support/seed-properties.ts'],
  // What is built needs no transforming.
  server: { deps: { external: [/\/dist\/.*\.js$/] } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
// Vite leaves .cts files alone by default.
const oxc = { include: /\.c?ts$/ };

export default defineConfig({
  test: {
    globalSetup: ['test/support/skip-notice.ts'],
    // The slowest tests mostly wait for servers, so no core is kept spare.
    maxWorkers: '100%',
    projects: [
      { oxc, test: { ...common, name: 'isolated', include: ['test/**/*.test.ts'], exclude: sharing } },
      { oxc, test: { ...common, name: 'shared', include: sharing, isolate: false } },
    ],
  },
});

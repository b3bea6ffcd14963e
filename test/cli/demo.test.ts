import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/schema/duration.js';
import { packageFile } from '../../src/schema/package-files.js';
import { temporaryFolder } from '../support/cli.js';
import { freePort } from '../support/servers.js';
import { until } from '../support/service.js';

test('demo plays the sample as recent news, takes more without a flush, and leaves nothing behind', async () => {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const args = [packageFile('dist/cli/main.js'), 'demo', '--port', String(port), '--pace', '50ms'];
  const demo = spawn(process.execPath, args, { cwd: folder, env: { ...process.env, TMPDIR: folder } });
  onTestFinished(() => void demo.kill('SIGKILL'));
  let printed = '';
  demo.stdout.on('data', (text) => {
    printed += text;
  });
  await until(() => printed.includes('The sample has ended'));
  const [url] = /http:\S+/.exec(printed);
  await fetch(`${url}/api/articles`, { method: 'POST', body: '{"title": "Otters return to the Brenna marshes"}' });

  const stories = await until(async () => {
    const { stories } = await (await fetch(`${url}/api/stories`)).json();
    return stories.length === 5 && stories;
  });
  for (const { reportedAt } of stories) expect(Date.now() - Date.parse(reportedAt)).toBeLessThan(11 * DAY_MS);
  expect(await (await fetch(`${url}/feed.atom`)).text()).toContain('Harl Moor');
  demo.kill('SIGINT');
  expect(await once(demo, 'close')).toEqual([0, null]);
  expect(readdirSync(folder)).toEqual([]);
});

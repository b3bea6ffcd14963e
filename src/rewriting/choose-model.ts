import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { durationMs } from '../schema/duration.js';
import { NewsfoldError } from '../schema/errors.js';
import type { RewritingSettings, Style } from '../schema/settings/rewriting.js';
import { ON_WASM, runsOnWasm } from './backends/installed.js';
import { MODEL_FILE, modelFolder } from './network/model-files.js';
import type { Drafter } from './rewriter.js';

type Warn = (message: string) => void;

export interface ChosenModel {
  description: string;
  /** Loads the model, unless that is done. */
  open(): Promise<Drafter>;
  /** The sentences that it is given at once. */
  batchSize: number;
  style: Style;
  writesSummaries?: boolean;
  /** An endpoint's client keeps its own time, for only it knows how long a request has waited. */
  keepsTime?: boolean;
}

const TRAINED_BATCH_SIZE = 512;

async function chooseEndpoint(settings: RewritingSettings, warn: Warn): Promise<ChosenModel> {
  const { openEndpoint } = await import('./endpoint/drafter.js');
  const { rewrite: url, rewriteModel: model, rewriteKey: key, rewriteRequests: requests } = settings;
  const [timeoutMs, mayParaphrase] = [durationMs(settings.rewriteTimeout), settings.entailment !== undefined];
  const drafter = openEndpoint({ url, model, key, timeoutMs, requests, mayParaphrase, warn });
  return {
    description: `the endpoint at ${new URL(url).origin}${mayParaphrase ? '' : ' (paraphrases need --entailment)'}`,
    open: async () => drafter,
    batchSize: 32,
    style: 'tight',
    writesSummaries: true,
    keepsTime: true,
  };
}

async function chooseTrainedModel(
  description: string,
  settings: RewritingSettings,
  usualStyle: Style,
): Promise<ChosenModel> {
  const { loadTrainedModel } = await import('./trained-drafter.js');
  const folder = modelFolder(settings.rewrite);
  const { styles, drafter } = await loadTrainedModel(folder, settings);
  const style = settings.rewriteStyle ?? (styles.includes(usualStyle) ? usualStyle : styles[0]);
  if (!styles.includes(style)) {
    throw new NewsfoldError(
      'usage',
      `the rewriter in ${folder} has no ${style} style: it learned ${styles.join(' and ')}`,
    );
  }
  return { description, open: async () => drafter(style, settings.rewriteBeam), batchSize: TRAINED_BATCH_SIZE, style };
}

async function chooseLocalModel(settings: RewritingSettings, usualStyle: Style, warn: Warn): Promise<ChosenModel> {
  const { rewrite } = settings;
  const { describeBackend, startBackend } = await import('./backend.js');
  const description = `the model "${rewrite}" on ${describeBackend(await startBackend(settings.backend, warn))}`;
  if (existsSync(join(modelFolder(rewrite), MODEL_FILE)) || rewrite === 'default')
    return chooseTrainedModel(description, settings, usualStyle);
  const drafter = await (await import('./pretrained/load-checkpoint.js')).loadCheckpoint(rewrite);
  return { description, open: async () => drafter, batchSize: 8, style: 'tight', writesSummaries: true };
}

/**
 * The model that `settings.rewrite` names. What it drafts is unchecked. Anything that a user may have got wrong is
 * opened now, but the shipped model on wasm waits for its first sentence, which many runs never have.
 */
export async function chooseModel(settings: RewritingSettings, usualStyle: Style, warn: Warn): Promise<ChosenModel> {
  const { rewrite, backend } = settings;
  if (/^https?:\/\//i.test(rewrite)) return chooseEndpoint(settings, warn);
  if (rewrite !== 'default' || !runsOnWasm(backend)) return chooseLocalModel(settings, usualStyle, warn);
  let model: Promise<ChosenModel> | undefined;
  return {
    description: `the model "default" on ${ON_WASM}`,
    async open() {
      model ??= chooseLocalModel(settings, usualStyle, warn);
      return (await model).open();
    },
    batchSize: TRAINED_BATCH_SIZE,
    style: settings.rewriteStyle ?? usualStyle,
  };
}

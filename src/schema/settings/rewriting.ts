import { z } from 'zod';
import { durationSchema } from '../duration.js';

export const backendSettings = z.object({
  backend: z
    .enum(['auto', 'wasm', 'tensorflow', 'webgpu'])
    .default('auto')
    .meta({ value: 'NAME' })
    .describe('What runs neural models. "auto" is tensorflow if @tensorflow/tfjs-node-gpu is installed, else wasm.'),
});
export type BackendSettings = z.infer<typeof backendSettings>;

export const STYLES = ['careful', 'tight', 'headline'] as const;
export type Style = (typeof STYLES)[number];

export const rewritingSettings = z.object({
  rewrite: z
    .string()
    .min(1)
    .default('default')
    .meta({ value: 'MODEL' })
    .describe(
      'What rewrites the extracts: "default", "none", a folder from `train rewriter`, a T5 or BART checkpoint (a hub name ' +
        'or a folder), or the base URL of an OpenAI-compatible endpoint.',
    ),
  rewriteModel: z.string().optional().meta({ value: 'NAME' }).describe('The model to ask an endpoint for.'),
  rewriteKey: z.string().optional().meta({ value: 'KEY' }).describe("An endpoint's bearer token."),
  rewriteTimeout: durationSchema
    .default('1m')
    .meta({ value: 'DURATION' })
    .describe('How long a model may take for each summary or sentence. After that the extract is published.'),
  rewriteRequests: z
    .int()
    .min(1)
    .max(64)
    .default(4)
    .meta({ value: 'N' })
    .describe('How many requests an endpoint is sent at once, by all threads together.'),
  rewriteStyle: z
    .enum(STYLES)
    .optional()
    .meta({ value: 'STYLE' })
    .describe(
      'How far a trained model goes: "careful" makes only safe cuts and splits (the default in summaries), "tight" keeps only ' +
        'the core (the default of `rewrite`), and "headline" rephrases as a headline.',
    ),
  rewriteBeam: z
    .int()
    .min(1)
    .max(16)
    .optional()
    .meta({ value: 'N' })
    .describe(
      'How many drafts a trained model makes of a sentence: by default 16 in the tight style and 8 in headline.',
    ),
  rewriteMatching: z
    .enum(['optimal', 'greedy'])
    .default('optimal')
    .meta({ value: 'NAME' })
    .describe("How generalized concepts are matched back to the source's words."),
  rewriteSimilarity: z
    .enum(['word-mover', 'cosine', 'jaccard', 'levenshtein'])
    .default('word-mover')
    .meta({ value: 'NAME' })
    .describe('How the words around a concept are compared with those around a word of the source.'),
  entailment: z
    .string()
    .min(1)
    .optional()
    .meta({ value: 'MODEL' })
    .describe(
      'A DeBERTa-v3, RoBERTa or BART entailment model (a hub name or a folder), such as ' +
        'cross-encoder/nli-deberta-v3-xsmall. In English, it finds retellings and overturned claims, and vouches for paraphrases.',
    ),
  ...backendSettings.shape,
});
export type RewritingSettings = z.infer<typeof rewritingSettings>;

import { z } from 'zod';
import { submissionSchema } from '../../schema/article.js';
import { receiptSchema } from '../../schema/inputs.js';
import { RateLimit } from '../rate-limit.js';
import { REQUEST_LIMITS, withBody } from '../request-body.js';
import { defineRoute, doneSchema, type Route } from '../route.js';
import type { SiteContext } from '../site.js';

export function articleRoutes({ runtime, settings }: SiteContext): Route[] {
  const rate = new RateLimit(settings.postRate);
  return [
    defineRoute({
      method: 'post',
      path: '/api/articles',
      operationId: 'postArticles',
      summary: 'Send articles and retractions. Answers once they are stored for good',
      accepts: {
        'application/json': submissionSchema.or(z.array(submissionSchema)),
        'application/x-ndjson': submissionSchema,
      },
      status: 202,
      answer: receiptSchema,
      handle({ c }) {
        rate.check();
        return withBody(c, REQUEST_LIMITS.articlesBytes, async (body) => {
          const receipt = await runtime.appendPosted(body, c.req.header('content-type') ?? '');
          rate.spend(receipt.accepted + receipt.rejected);
          if (receipt.accepted > 0) return receipt;
          const [{ code, message }] = receipt.rejections;
          return c.json({ error: { code, message }, ...receipt }, code === 'too-large' ? 413 : 400);
        });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/editions',
      operationId: 'getEditions',
      summary: 'How long an edition lasts, and by which clock. On the event clock, articles may wait for a flush',
      answer: z.object({ clock: z.enum(['receipt', 'event']), edition: z.string() }),
      handle: async () => ({ clock: settings.clock, edition: settings.edition }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/flush',
      operationId: 'flush',
      summary: 'Close the present edition now, as the end of a replay does',
      status: 202,
      answer: doneSchema,
      async handle() {
        await runtime.append([{ type: 'flush' }]);
        return { ok: true };
      },
    }),
  ];
}

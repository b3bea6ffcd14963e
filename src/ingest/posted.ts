import { Readable } from 'node:stream';
import { decodeBuffer } from 'encoding-sniffer';
import { RecordReader } from '../articles/records/record-reader.js';
import { rejectionFor } from '../articles/understand.js';
import type { Runtime } from '../runtime/runtime.js';
import { NewsfoldError } from '../schema/errors.js';
import { charsetOf } from '../schema/http.js';
import { CAUSES_SHOWN, type Reading, type Receipt } from '../schema/inputs.js';
import type { RecordSettings } from '../schema/settings/reading.js';
import { takingTurns } from '../view/turns.js';
import { sniff } from './formats/sniff.js';
import { type JsonRecord, jsonLines, jsonValues } from './json-texts.js';
import { BYTE_ORDER_MARK_BYTES, textOf } from './text-stream.js';

export const MOST_POSTED_RECORDS = 20_000;
const PIECE_BYTES = 16_384;

/** The type is only a hint: curl calls every body a form, and its `-d` takes the line breaks out of JSON Lines. */
function recordsOf(body: Buffer, contentType: string): AsyncIterable<JsonRecord> {
  if (/^multipart\//i.test(contentType)) {
    throw new NewsfoldError('unknown-format', 'send the file as the body itself, as curl --data-binary @FILE does');
  }
  const encodings = { transportLayerEncodingLabel: charsetOf(contentType), defaultEncoding: 'utf-8' };
  const head = decodeBuffer(body.subarray(0, PIECE_BYTES), { ...encodings, maxBytes: BYTE_ORDER_MARK_BYTES });
  const format = sniff(head, /ndjson|jsonl|json-?lines/i.test(contentType) ? 'jsonl' : 'json');
  if (format !== 'json' && format !== 'json-lines') {
    throw new NewsfoldError('unknown-format', 'the body is not JSON; "newsfold feed" sends other formats');
  }
  const isLines = format === 'json-lines' && (body.includes('\n') || body.includes('\r'));
  const pieces = Array.from({ length: Math.ceil(body.length / PIECE_BYTES) }, (_, i) =>
    body.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES),
  );
  return (isLines ? jsonLines : jsonValues)(textOf(Readable.from(pieces), encodings));
}

async function readingsOf(
  records: AsyncIterable<JsonRecord>,
  settings: RecordSettings,
): Promise<{ readings: Reading[]; warnings: string[] }> {
  const reader = new RecordReader(settings);
  const [readings, warnings]: [Reading[], string[]] = [[], []];
  const giveWay = takingTurns();
  for await (const record of records) {
    for (const value of 'value' in record ? reader.recordsIn(record.value) : [undefined]) {
      if (readings.length === MOST_POSTED_RECORDS) {
        throw new NewsfoldError('too-large', `the request is over the limit of ${MOST_POSTED_RECORDS} records`);
      }
      const origin = `POST /api/articles, record ${readings.length + 1}, line ${record.line}`;
      if ('error' in record) {
        readings.push(rejectionFor(record.error, origin, record.json));
      } else {
        const { reading, remarks } = reader.understand(value, origin);
        readings.push(reading);
        warnings.push(...remarks);
      }
      await giveWay();
    }
  }
  return { readings, warnings };
}

/** Runs `appendPosted` away from the thread that answers requests. */
export interface Posting {
  appendPosted(body: Uint8Array, contentType: string): Promise<Receipt>;
}

/** Appends the records of a request's body, the faulty ones as rejections. */
export async function appendPosted(
  runtime: Runtime,
  { buffer, byteOffset, length }: Uint8Array,
  contentType: string,
  settings: RecordSettings,
): Promise<Receipt> {
  const records = recordsOf(Buffer.from(buffer, byteOffset, length), contentType);
  const { readings, warnings } = await readingsOf(records, settings);
  if (readings.length === 0) throw new NewsfoldError('invalid-record', 'the request holds no article');
  await runtime.append(readings);
  const faults = readings.filter((reading) => reading.type === 'rejected');
  return {
    accepted: readings.length - faults.length,
    rejected: faults.length,
    rejections: faults.slice(0, CAUSES_SHOWN).map(({ code, message, origin }) => ({ code, message, origin })),
    ...(warnings.length > 0 && { warnings }),
  };
}

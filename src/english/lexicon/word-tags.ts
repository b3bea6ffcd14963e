import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The lexicon of Brill's tagger is 4 MB of JSON, with an entry `"word": [tags]` for each of 92,000 words. Hashing
// where each entry starts takes a tenth of the time that parsing it does.

const LEXICON = 'natural/lib/natural/brill_pos_tagger/data/English/lexicon_from_posjs.json';
const SLOT_BITS = 18;
const SLOTS = 1 << SLOT_BITS;
/** A slot holds where its entry starts, and above that a part of its hash, which spares a look at most other entries. */
const START_BITS = 23;
const START_MASK = 2 ** START_BITS - 1;
const KEY_END = '": [';
const QUOTE = 0x22;

let lexicon: { text: string; starts: Int32Array } | undefined;

/** Of the word from `start` up to the end or the next quotation mark. */
function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < text.length && text.charCodeAt(at) !== QUOTE; at++)
    hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
  return Math.imul(hash, 0x9e3779b1);
}

function indexLexicon(): { text: string; starts: Int32Array } {
  const text = readFileSync(createRequire(import.meta.url).resolve(LEXICON), 'latin1');
  const starts = new Int32Array(SLOTS);
  for (let start = text.indexOf('"') + 1; start > 0; start = text.indexOf('"', text.indexOf(']', start + 1)) + 1) {
    const hash = hashAt(text, start);
    let slot = hash >>> (32 - SLOT_BITS);
    while (starts[slot] !== 0) slot = (slot + 1) % SLOTS;
    starts[slot] = start | (hash << START_BITS);
  }
  return { text, starts };
}

// There are only some hundreds of lists of tags, so words share them.
type Tags = readonly string[];
export const NO_TAGS: Tags = [];
const parsedTags = new Map<string, Tags>();
const longerTags = new Map<Tags, Record<string, Tags>>();

export function withTag(tags: Tags, tag: string): Tags {
  const longer = longerTags.get(tags) ?? {};
  if (!longer[tag]) {
    longer[tag] = [...tags, tag];
    longerTags.set(tags, longer);
  }
  return longer[tag];
}

/** The Penn Treebank tags that an English word can have, the commonest first. Case counts: "Bush" is not "bush". */
export function listedTags(word: string): Tags | undefined {
  lexicon ??= indexLexicon();
  const { text, starts } = lexicon;
  const hash = hashAt(word, 0);
  for (let slot = hash >>> (32 - SLOT_BITS); starts[slot] !== 0; slot = (slot + 1) % SLOTS) {
    if ((starts[slot] & ~START_MASK) !== hash << START_BITS) continue;
    const start = starts[slot] & START_MASK;
    const end = start + word.length;
    if (!text.startsWith(KEY_END, end) || !text.startsWith(word, start)) continue;
    const list = text.slice(end + KEY_END.length - 1, text.indexOf(']', end) + 1);
    let tags = parsedTags.get(list);
    if (!tags) {
      tags = JSON.parse(list) as Tags;
      parsedTags.set(list, tags);
    }
    return tags.length > 0 ? tags : undefined;
  }
  return undefined;
}

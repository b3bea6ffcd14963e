import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// The lexicon of Brill's tagger is 4 MB of JSON, with an entry `"word": [tags]` for each of 92,000 words. Hashing
// where each entry starts takes a tenth of the time that parsing it does.

const LEXICON = 'natural/lib/natural/brill_pos_tagger/data/English/lexicon_from_posjs.json';
const SLOTS = 1 << 18;
const KEY_END = '": [';
const QUOTE = 0x22;

let lexicon: { text: string; starts: Int32Array } | undefined;

/** Of the word from `start` up to the end or the next quotation mark. */
function slotOf(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < text.length && text.charCodeAt(at) !== QUOTE; at++)
    hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
  return Math.imul(hash, 0x9e3779b1) >>> 14;
}

function indexLexicon(): { text: string; starts: Int32Array } {
  const text = readFileSync(createRequire(import.meta.url).resolve(LEXICON), 'latin1');
  const starts = new Int32Array(SLOTS);
  for (let start = text.indexOf('"') + 1; start > 0; start = text.indexOf('"', text.indexOf(']', start + 1)) + 1) {
    let slot = slotOf(text, start);
    while (starts[slot] > 0) slot = (slot + 1) % SLOTS;
    starts[slot] = start;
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
  for (let slot = slotOf(word, 0); starts[slot] > 0; slot = (slot + 1) % SLOTS) {
    const end = starts[slot] + word.length;
    if (!text.startsWith(KEY_END, end) || !text.startsWith(word, starts[slot])) continue;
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

import { heaviest } from '../clustering/ranking.js';
import { pair } from '../schema/hash.js';
import type { Sketch } from '../schema/sketches.js';
import { tokenize } from '../text/terms.js';
import type { Outline } from './outline.js';
import { idOf } from './sketch-terms.js';

const READ_CHARACTERS = 320;
const LONG_NAME_WORDS = 3;
const LONGEST_WORD = 40;
/** A second phrase is added when it is worth this share of the first. */
const SECOND_SHARE = 0.3;
const CONSIDERED_PHRASES = 31;

interface Phrase {
  words: number;
  /** Of its words, in the outline. */
  weight: number;
  /** How it is written each time, and how much that time counts. */
  uses: { spelling: string; votes: number }[];
  stories: number;
  lastStory: number;
}

type Visit = (ids: readonly number[], words: number, spelling: string) => void;

/** Words, pairs of words and names, with no stop word or punctuation inside. Each is the last `words` of `ids`. */
function eachPhrase(text: string, language: string, visit: Visit): void {
  const tokens = tokenize(text, language);
  const ids: number[] = [];
  const starts: number[] = [];
  let [end, run, capitals] = [0, 0, 0];
  for (let i = 0; i < tokens.length; i++) {
    const { word, isStop, isCapitalized } = tokens[i];
    const start = text.indexOf(word, end);
    if (!/^[ -]?$/.test(text.slice(end, start))) run = 0;
    end = start + word.length - (/['’]s$/i.test(word) ? 2 : 0);
    run = isStop || word.length > LONGEST_WORD ? 0 : run + 1;
    capitals = isCapitalized ? Math.min(capitals + 1, run) : 0;
    ids.push(idOf(tokens[i], language));
    starts.push(start);
    // A whole name such as "Kim Jong Un", and not the end of "Attorney General William Barr".
    for (let words = capitals === LONG_NAME_WORDS ? capitals : Math.min(run, 2); words > 0; words--) {
      if (!tokens[i + 1 - words].isNumber) visit(ids, words, text.slice(starts[i + 1 - words], end));
    }
  }
}

function gatherPhrases(stories: readonly Pick<Sketch, 'leads' | 'language'>[], outline: Outline): Phrase[] {
  const weights = new Map(outline.ids.map((id, i) => [id, outline.weights[i]]));
  const phrases = new Map<number, Phrase>();
  for (const [story, { leads, language }] of stories.entries()) {
    for (const lead of leads) {
      // The last word may have been cut in two.
      const opening = lead.length > READ_CHARACTERS ? lead.slice(0, READ_CHARACTERS).replace(/\S{1,20}$/, '') : lead;
      for (const [line, text] of opening.split('\n').entries()) {
        eachPhrase(text, language, (ids, words, spelling) => {
          let key = words;
          for (let i = ids.length - words; i < ids.length; i++) key = pair(key, ids[i]);
          let phrase = phrases.get(key);
          if (!phrase) {
            phrase = { words, weight: 0, uses: [], stories: 0, lastStory: -1 };
            for (let i = ids.length - words; i < ids.length; i++) phrase.weight += weights.get(ids[i]) ?? 0;
            phrases.set(key, phrase);
          }
          if (phrase.lastStory !== story) phrase.stories++;
          phrase.lastStory = story;
          // Running text shows better than a title which words have capitals.
          phrase.uses.push({ spelling, votes: line === 0 ? 1 : 3 });
        });
      }
    }
  }
  return [...phrases.values()];
}

function spellingOf({ uses }: Phrase): string {
  const tally = new Map<string, number>();
  for (const { spelling, votes } of uses) tally.set(spelling, (tally.get(spelling) ?? 0) + votes);
  return [...tally].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** One or two phrases that most of the stories use, and that weigh most in their outline: "George Floyd, protests". */
export function themeName(stories: readonly Pick<Sketch, 'leads' | 'language'>[], outline: Outline): string {
  const phrases = gatherPhrases(stories, outline).filter((phrase) => phrase.words === 1 || phrase.stories > 1);
  const worths = phrases.map((phrase) => (phrase.weight + phrase.words) * phrase.stories ** 1.5);
  const [first, ...others] = heaviest(worths, CONSIDERED_PHRASES).map((i) => ({
    phrase: phrases[i],
    worth: worths[i],
  }));
  if (!first) return '';
  const said = spellingOf(first.phrase).toLowerCase();
  // "Iranian" adds nothing to "Iran".
  const isNew = (word: string): boolean => !said.includes(word.toLowerCase().slice(0, 4));
  const second = others.find(({ phrase }) => spellingOf(phrase).split(/[ -]/).every(isNew));
  const chosen = second && second.worth >= SECOND_SHARE * first.worth ? [first, second] : [first];
  return chosen
    .map(({ phrase }) => spellingOf(phrase))
    .join(', ')
    .replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

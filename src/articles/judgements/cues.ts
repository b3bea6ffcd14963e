// The parts that a refutation is made of. Its wordings are countless, but it points back, turns, and gives a verdict or a proof.
import { NEGATIONS, withForms } from '../../english/lexicon/claim-words.js';
import { FALSEHOODS, RUMOURS } from '../../english/lexicon/falsehood.js';
import { CLAIM_NOUNS, DENIALS } from '../../english/lexicon/word-classes.js';
import { splitByVoice } from '../../text/quotations.js';
import { wordSet } from '../../text/stop-words.js';
import { sharedTokens, type Token } from '../../text/terms.js';
import { feature } from './classifier.js';

/** A word of two classes belongs to the later. */
const CLASSES = {
  statement: [
    ...CLAIM_NOUNS,
    ...withForms(`
      story explanation version account advice tip wisdom assumption premise impression argument line quote quotation
      remark word headline figure statistic number comparison reading thought scare fear worry yarn anecdote lore saying
      slogan boast link connection interpretation narrative hypothesis thinking reasoning logic trivia talk answer
    `),
  ],
  medium: withForms(`
    post message text clip video footage photo photograph picture image screenshot graphic chart advert advertisement
    poster leaflet email letter memo notice website site page online internet caption logo influencer chat
  `),
  spreading: withForms('share spread repeat forward circulate resurface everywhere popular widespread familiar rounds'),
  belief: withForms(`
    believe belief swear sworn swore convince assume think heard hear sound seem suppose sure suspicion taught generation
  `),
  proof: withForms(`
    evidence proof prove record data study trial test check show found find investigator investigation inquiry researcher
    scientist expert historian transcript audit analysis review trace source examine
  `),
  truth: withForms(`
    true truth accurate correct right real really reality actual actually fact genuine basis happen exist wrong otherwise
    opposite reverse contrary contradict disagree dismiss dispute exaggerate overstate misunderstand mistake error joke scam
  `),
  contrast: wordSet(
    'but yet however though although instead except alas sadly unfortunately despite rather nevertheless',
  ),
  belittling: wordSet(
    'only merely simply just nearly harmless normal usual ordinary same unchanged still different such',
  ),
  negation: [...NEGATIONS, ...DENIALS, ...wordSet('zero without')],
  rumour: RUMOURS,
  falsehood: FALSEHOODS,
};

const CLASS_OF = new Map(
  Object.entries(CLASSES).flatMap(([name, words]) => [...words].map((word) => [feature(word), name])),
);
const hashesOf = (words: string): ReadonlySet<number> => new Set(words.split(' ').map(feature));
const PRONOUNS = hashesOf('it that this so');
const POINTERS = hashesOf('the that this these those such a an');
const PERSONS = hashesOf('you we');
const HEARSAY = wordSet('statement medium rumour falsehood');
/** "That piece of received wisdom". */
const POINTER_REACH = 4;
const OPENING_WORDS = 7;
const SHORT_WORDS = 9;
const JUDGED_CHARACTERS = 400;

const classOf = ({ lower, formHash }: Token): string | undefined =>
  lower.endsWith("n't") ? 'negation' : CLASS_OF.get(formHash);

/** The kinds of words that a sentence has outside its quotations, and whether it opens by pointing back. */
export function cuesOf(sentence: string): Set<string> {
  const tokens = sharedTokens(splitByVoice(sentence.slice(0, JUDGED_CHARACTERS)).own, 'en');
  const cues = new Set<string>();
  let pointer = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const name =
      i > 0 && token.isCapitalized && !token.isStop && !tokens[i - 1].isCapitalized ? undefined : classOf(token);
    if (name) cues.add(name);
    if (name && HEARSAY.has(name) && i < OPENING_WORDS && i - pointer <= POINTER_REACH) cues.add('points back');
    if (POINTERS.has(token.formHash)) pointer = i;
    if (PERSONS.has(token.formHash)) cues.add('personal');
    if (!PRONOUNS.has(token.formHash)) continue;
    if (i === 0) cues.add('opens with pronoun');
    // "That" before a clause, and "this" before "week", stand for nothing.
    else if (token.lower === 'it' || i === tokens.length - 1 || (token.lower === 'this' && tokens[i + 1].isStop))
      cues.add('pronoun');
  }
  if (tokens.length > 0 && tokens.length <= SHORT_WORDS) cues.add('short');
  return cues;
}

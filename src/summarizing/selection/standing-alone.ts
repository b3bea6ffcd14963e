import { isBoilerplate } from '../../articles/judgements/boilerplate.js';
import { judgeLeaning } from '../../articles/judgements/leaning.js';
import { hasOtherSpeaker } from '../../articles/judgements/opinion.js';
import { rememberedWording } from '../../articles/judgements/wording.js';
import { readSentence } from '../../english/reading/read.js';
import { isWithinQuotation, outsideQuotations } from '../../text/quotations.js';
import { wordSet } from '../../text/stop-words.js';
import { baseLanguage, holdsLink } from '../../text/terms.js';
import { countWords } from '../../text/words.js';
import type { Candidate } from './candidates.js';

export { outsideQuotations };

const ENDS_WELL = /(?:[^.…\s]\.|[!。！।։።\u0e00-\u0eff])(?: ?["'”’“»«」』)]){0,2}$/;
const STARTS_WELL = /^[^\p{Ll},;:.)\]”’—–([-]|^\p{Ll}+\p{Lu}/u;
/** Markup, a transcript's speaker, or two texts run together. */
const GARBLED =
  / MORE\b|[|{}<>►•@#*]|\(\(|\.\.\.|…|\. \. \.|^[A-Z][A-Z .,'-]+:|[a-z]{2}[.!?][A-Z][a-z]|\b[a-z]{3,}[A-Z]{2}|^(?:\S+ ){0,2}\S+: |[A-Z]{3,}(?: [A-Z']{2,}){3}| [A-Za-z]{3,} (?:The|There|We|It['’]s) [a-z]/;
const PARENTHESIS = /\([^()]*\)|\[[^[\]]*\]/g;
const MARK = /["“”„«»「」()[\]]/;

export const hasWholeShape = (text: string): boolean => ENDS_WELL.test(text.slice(-8)) && STARTS_WELL.test(text);

/** Whether it is one whole statement: no fragment, question or markup, and with every quotation closed. */
export function isWellFormed({ text, words }: Candidate): boolean {
  if (words < 3 || !hasWholeShape(text) || GARBLED.test(text) || holdsLink(text)) return false;
  return !MARK.test(text) || !MARK.test(outsideQuotations(text).replace(PARENTHESIS, ''));
}

/** The chance that it is a site's own text. */
export const debrisChance = ({ text, passage }: Candidate): number =>
  rememberedWording(text, passage.report.language).boilerplate;

const PERSONAL = wordSet('i we you my our your');
const STAFF = /^(?:reporter|correspondent)s?$/;

/** Whether it speaks as "I" or "we", or to "you", with no quotation marks or speaker to say who does. */
export function isPersonal({ text, passage, position }: Candidate): boolean {
  if (baseLanguage(passage.report.language) !== 'en') return false;
  if (isWithinQuotation(passage.report.sentences, position)) return true;
  const { words } = readSentence(text);
  const personal = words.filter(({ key, kind, quotation, index }) => {
    if (quotation > 0 || kind === 'name' || !PERSONAL.has(key)) return false;
    // Neither "World War I" nor "our reporter" is anybody's voice.
    return !(key === 'i' && words[index - 1]?.kind === 'name') && !STAFF.test(words[index + 1]?.lower ?? '');
  });
  if (personal.length === 0) return false;
  // A column is published under its outlet's name, which says who "we" are, but not who "I" is.
  if (passage.report.kind === 'opinion') return personal.some(({ key }) => key === 'i' || key === 'my');
  return personal.some(({ key }) => !key.startsWith('you')) || !hasOtherSpeaker(text);
}

/** A reason or a concession with no comma has no main clause after it. */
const CLAUSE_ALONE = /^(?:Due to|Which|Whereas|Although|Including) [^,;:—–]*$/;
const LEAST_VERBLESS_WORDS = 5;
const LEAST_OWN_WORDS = 3;

/** Whether it reads as news: it has a verb, and is not in the voice of its writer, its site or an unnamed speaker. */
export function isReportage(candidate: Candidate, mayLackVerb = false): boolean {
  const { text, words, position, passage } = candidate;
  const { language, title } = passage.report;
  // A report's later sentences have not been judged yet, and one that is all boilerplate keeps its first.
  if (isBoilerplate({ text, wording: rememberedWording(text, language) }, language, position === 0 ? { title } : {}))
    return false;
  if (baseLanguage(language) !== 'en') return true;
  const outside = outsideQuotations(text);
  if (isPersonal(candidate) || (outside !== text && countWords(outside) < LEAST_OWN_WORDS)) return false;
  if (CLAUSE_ALONE.test(text)) return false;
  // "A pier that had stood since 1931." states nothing. The reading may miss a main verb, so a lead has the benefit of the doubt.
  const states = readSentence(text).clauses.some(
    ({ isTensed, link }) => isTensed && (link !== 'relative' || position === 0),
  );
  return states || (mayLackVerb && words >= LEAST_VERBLESS_WORDS);
}

/** The chance that a reader needs the sentence before this wording. */
export const leaningChance = ({ text, passage }: Candidate): number => judgeLeaning(text, passage.report.language);

export const leansOnPrevious = (candidate: Candidate): boolean => leaningChance(candidate) >= 0.5;

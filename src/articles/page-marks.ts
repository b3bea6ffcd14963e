// The fixed forms of a page: datelines, bylines run into a lead, credits and headings.
import { isOpener } from '../text/abbreviations.js';
import { letterPattern } from '../text/letter-pattern.js';
import { lettersOf } from '../text/titles.js';
import { lengthInWords } from '../text/words.js';
import { labelsClaim } from './judgements/labels.js';

const NAME = String.raw`\p{Lu}[\p{L}.'’-]{0,24}`;
const DASH = '(?:[—–―_]|-{1,3})';
const PLACE = String.raw`\p{Lu}[\p{Lu}.'’-]{2,20}(?:[ /]\p{Lu}[\p{Lu}.'’-]{0,20}){0,4}`;
const REGION = String.raw`(?:,? ${NAME}(?: ${NAME}){0,2}){0,2}(?:,? \d\d?(?: ${NAME})?(?:, \d{4})?)?`;
const AGENCY = String.raw`\([\p{L}\d][\p{L}\d ./&'-]{1,30}\)`;
const KNOWN_AGENCY = String.raw`\((?:AP|AFP|Reuters|CNN[\w ]{0,10}|UPI|dpa|EFE|ANSA|Xinhua|Bloomberg|[KW][A-Z]{2,3}(?:[-/][A-Z]{2,4})?|(?:CBS|ABC|NBC|FOX)[\w ]{0,10})\)`;
/** This ends a dateline of any form: "Tham Luang caves, Thailand (CNN)". "(AP)" alone may be "Advanced Placement". */
const WIRE = String.raw`(?:\(CNN[\w ]{0,10}\)(?: ?${DASH})?|\((?:AP|AFP|Reuters)\) ?${DASH})`;
const CLOSE_BUTTON = String.raw`CLOSE(?= ["“'‘]?(?:\d|\p{Lu}(?!\p{Lu}+(?: \p{Lu}{2}|\s?[:—–]))))`;

/** A picture's credit with the next sentence run into it. */
const RUN_IN_CREDIT = String.raw`Photo(?:graph)?: ${NAME}(?: ${NAME}){0,3}/(?:AFP/Getty Images|Getty Images|${NAME}) (?=["“]?\p{Lu}\S* \S+ \S+ )`;

/** A dateline is made of names, dates and brackets alone. */
const PIECE = String.raw`(?:${NAME}|\d[\d:]{0,4}|[ap]\.m\.|d[aeo]l?|l[ae]|of|\([^()]{1,40}\)|\[[^\]]{1,40}\])`;
const PIECES = String.raw`${PIECE}(?:(?:[,/] ?| |(?=\())${PIECE}){0,9}`;
const RULE = String.raw`(?: ?(?:[—―|]|--|>>)| [–_-]|(?<=[)\]])[–-]|\.?[–-](?= ))`;
/** Names alone may be a subject, with an aside between dashes after it. Capitals, a date or a bracket show that they are not. */
const DATELINE = [
  String.raw`(?=[^—–―|]{0,40}?(?:[(\[]|\b\p{Lu}\p{Ll}{2,8}\.? \d|\.-)|\p{Lu}{2,3} ?\p{Lu}{2})${PIECES}${RULE}`,
  `${NAME}(?: ${NAME}){0,2}(?:, ${NAME}(?: ${NAME})?)?${RULE}(?!.*(?:[—–―]|--| - ))`,
].join('|');

/** A site's names for the parts of an article. Any other word before a colon may be a speaker. */
const LABEL = [
  'updated?|analysis|breaking(?: news)?|exclusive|scoop|new|just in|developing|original story|video|summary',
  "why it matters|driving the news|the (?:big picture|numbers|latest|news|bottom line|gist)|what(?:[’']s| is) (?:new|happening)",
  '(?:pulse points)?what happened|key (?:takeaways?|points|facts|findings)(?: of [a-z ]{3,20})?|in brief|on the menu today|at a glance',
].join('|');
const LABELLED = new RegExp(
  String.raw`^(?:${LABEL})(?:,? (?:at )?(?:\([^()]{1,40}\)|(?:[a-z]{3,9}\.? \d\d?, )?\d[\d:]* ?[ap]\.?m\.?(?: [a-z]{2,3})?))? ?(?::|\||${DASH}(?= )) ?`,
  'i',
);

const matchPrefix = letterPattern(
  `^(?:${[
    RUN_IN_CREDIT,
    String.raw`(?:\p{Lu}{2,12} ){0,2}(?:MEMBERS?|SUBSCRIBERS?|PREMIUM)[ -](?:ARTICLE|CONTENT|ONLY|EXCLUSIVE):? (?=\S)`,
    String.raw`(?:By|BY) ${NAME}(?: (?:and |& )?${NAME}){1,5},? (?:The )?(?:Associated Press|AP [\w ]{1,30}? Writers?|Reuters|CNN|Staff Writer)\s+`,
    `(?:By|BY) (?:${NAME},? (?:and )?){2,7}?(?=${PLACE}${REGION} ?(?:${AGENCY}|${DASH} ))`,
    String.raw`(?:${DATELINE})\s*(?:(?=[\p{Lu}"“‘'(\[])|(?<= )(?=[^\p{Ll}\s])|$)`,
    String.raw`${PLACE}${REGION}\s?(?:${AGENCY}\s?:?|[—–―]|\s${DASH})\s*(?=[^\p{Ll}\s])`,
    String.raw`(?:${NAME}(?:[ /]${NAME}){0,2}${REGION}\s?)?${KNOWN_AGENCY}\s*(?=[^\p{Ll}\s,—–―_-])`,
    String.raw`${NAME}(?: ${NAME}){0,3} ?/ ?(?:AP|AFP|Reuters|EPA|Getty Images)(?=\p{Lu}\p{Ll})`,
    String.raw`(?:Source|Credit): ${NAME}(?: ${NAME}){0,3} ?/ ?(?:Getty Images|${NAME}) (?=\p{Lu})`,
    String.raw`(?=[^(]{0,80}${WIRE})(?:${NAME}(?:,? [\p{L}.'’-]{1,24}){0,5}(?<=\p{Lu}[\p{L}.]{1,24}) )?${WIRE}\s*(?![\s,.;]|\p{Ll}+\b)`,
    `${CLOSE_BUTTON} `,
    String.raw`\p{Lu}{3}[\p{L} ,./{}-]{0,60}${KNOWN_AGENCY} ?${DASH} `,
    String.raw`\([^)=]{1,20}=[^)]{1,20}\) [^=]{1,30}= |dpa ${DASH} `,
    String.raw`(?:[•*·▪►×>|\u200b-\u200d\u2060—–―_-]+|\.-)\s*(?=[\p{Lu}"“])|[×•] `,
    '(?:【[^】]{1,30}】|（[^）]{0,20}记者[^）]{0,20}）|[^，。]{2,20}\\d日[电電讯]\\s*)',
  ].join('|')})`,
);

const PREFIX_START = /^(?:B[yY] |[A-Z]{4}|[^\w"“])/;
const PREFIX_MARK = /[(—–―_:/|>（电電讯-]/;
const LATEST_MARK = 90;
/** A hyphen inside a word is no such mark, unless another follows soon. */
const TELLING_HYPHEN = /(?<=\W)-|-\W|-.{0,50}[(—–―|-]/y;

/** Every prefix has one of these starts, or one of these marks near it. Most sentences have none, and this is far quicker to try. */
function mayHavePrefix(sentence: string): boolean {
  if (PREFIX_START.test(sentence)) return true;
  const at = sentence.search(PREFIX_MARK);
  if (at < 0 || at > LATEST_MARK + 1) return false;
  TELLING_HYPHEN.lastIndex = at;
  return sentence[at] === '-' ? TELLING_HYPHEN.test(sentence) : at <= LATEST_MARK;
}

/** After these words a capital may start a title, a quotation or a grade, and no new sentence. */
const BEFORE_A_CAPITAL =
  'told|said|says|called|titled|named|dubbed|headlined|book|film|novel|play|show|class|type|grade|group|series|category|plan|vitamin|hepatitis|influenza';

/** Text scraped from a page may run its headline, a caption or its time of posting into its lead. */
const matchPageHead = letterPattern(
  `^(?:${[
    String.raw`(?=[^)]{0,500}\)).{0,400}? ${PLACE}${REGION} ${KNOWN_AGENCY} ?${DASH} `,
    String.raw`.{0,400}?(?:\d{4}[;,]?|[Uu]pdated at) \d\d?[.:]\d\d ?(?:GMT|[A-Z]{1,2}[SD]?T|[AP]M(?: [A-Z]{1,2}[SD]?T)?)(?: Help)? (?=["“]?\p{Lu})`,
    `[^"“,:]{20,200}? [a-z]{4,}(?<! (?:${BEFORE_A_CAPITAL}))’? (?=(?:The|An?|There) (?:[a-z]|[A-Z]{2,4} [a-z]))`,
  ].join('|')})`,
);

const AUTHOR = `(?!(?:\\w+day|Jan|Feb|March|April|May|June|July|August|Sept|Oct|Nov|Dec|Christmas|New|Election)\\w* )${NAME} ${NAME}`;
const AUTHORS = `By ${AUTHOR}(?:(?:,| and) ${AUTHOR}){0,3}`;

/** What a feed runs into its teaser with no mark between them. Further down, these could be part of a sentence. */
const matchTeaserHead = letterPattern(
  `^(?:${[
    `${AUTHORS}(?:,? ${NAME}){0,3}? (?:${DASH} (?=\\p{Lu})|(?=(?:The|An?) ))`,
    String.raw`${AUTHORS} (?=\p{Lu})`,
    String.raw`(?:\p{Lu}\p{Ll}{2,8},? )?(?:\d\d? \p{Lu}\p{Ll}{2,8}|\p{Lu}\p{Ll}{2,8}\.? \d\d?,) \d{4}(?:, \d\d?:\d\d [ap]\.m\.)?(?::|[ .]${DASH}| \|) (?=\p{Lu})`,
    String.raw`\p{Lu}\p{Ll}{2,8}\.? \d\d? : (?=\p{Lu})`,
    String.raw`(?:Facebook|Twitter|Like|Share|Tweet|Email|Print){3,9} ?(?=\p{Lu})`,
    String.raw`(?:(?:${NAME}|\p{Ll}{1,3}) ){4,20}?(?=\p{Lu}{5,20}(?:,? ${NAME}){0,2} (?:${AGENCY} )?${DASH} \p{Lu})`,
    String.raw`(?:\p{Lu}{3,20}(?: \p{Lu}{2,20}){0,2}, \p{Lu}\p{Ll}{1,4}\.|\p{Lu}{3,20}(?: \p{Lu}{2,20}){1,5}(?: \p{So})?(?= (?:The|An?|In|On|While|After) \p{Ll})) (?=\p{Lu}\p{Ll}* \p{Ll})`,
    String.raw`[(\[]${NAME}(?:[,/ ] ?${NAME}){0,4}[)\]] (?=\p{Lu})`,
    String.raw`Reading [Tt]ime[^:]{0,10}: \d+ min\p{Ll}*(?:, \d+ seconds)? ?(?=\p{Lu})`,
    String.raw`(?:Screenshots? |What (?:you need to know:? ?|happened)|Share All sharing options for: |: )(?=\p{Lu})`,
  ].join('|')})`,
);

/** The sentence without a leading byline, dateline, label or bullet. */
export function withoutPrefix(sentence: string, mayBeLead: boolean): string {
  let rest = sentence;
  for (let layers = 0; layers < 4; layers++) {
    const prefix =
      (mayHavePrefix(rest) && !labelsClaim(rest) && (LABELLED.exec(rest) ?? matchPrefix(rest))) ||
      (mayBeLead && (matchTeaserHead(rest) ?? matchPageHead(rest)));
    if (!prefix) break;
    rest = rest.slice(prefix[0].length);
  }
  return rest;
}

const LEAST_TITLE_LETTERS = 15;
const isTitleCase = (text: string): boolean =>
  / \p{Lu}/u.test(text) && !/ \p{Ll}{5}| \p{Ll}+ \p{Ll}+ \p{Ll}/u.test(text);

/** What is left of an opening sentence that prints the title again, or a part of it, as a heading. A lead that says the same stays. */
export function withoutTitle(sentence: string, title: string): string {
  if (title.length < LEAST_TITLE_LETTERS) return sentence;
  const after = sentence.startsWith(title) ? sentence.slice(title.length) : '';
  // After "of" or "Governor", a capital goes on with the sentence.
  if (isOpener(/^ (\p{L}+) /u.exec(after)?.[1] ?? '')) return after.slice(1);
  if (sentence.length > title.length + 2) return sentence;
  const letters = lettersOf(sentence);
  const isRepeated = letters.length >= LEAST_TITLE_LETTERS && lettersOf(title).includes(letters);
  return isRepeated && (/[\p{L}\d'’]$/u.test(sentence) || isTitleCase(sentence)) ? '' : sentence;
}

const LONGEST_HEAD = 120;

/** A page's head may be flattened into one paragraph: a caption, its credit, the section, the title and the line below it. */
export function isPageHead(sentence: string, title: string): boolean {
  const at = title.length < LEAST_TITLE_LETTERS ? -1 : sentence.indexOf(title);
  const isAfterNames = at > 0 && at < LONGEST_HEAD && !/ \p{Ll}{4}/u.test(sentence.slice(0, at));
  return isAfterNames && /^(?: ["“‘]?[\p{Lu}\d]|$)/u.test(sentence.slice(at + title.length));
}

const OPENING_CREDIT = /^\(?(?:AP Photo|Photo(?:graph)?(?: by|:)|REUTERS\/)/;
const CLOSING_CREDIT = /\(AP Photo[^()]{0,60}\)$|\/(?:AP|AFP|Reuters|EPA|Getty Images)\)?$/;
const CAPTION_SENTENCES = 3;
const POST_CREDIT = /\(@\w+\) \w+ \d\d?, \d{4}$/;
const POST_SENTENCES = 6;
const ENDS_A_SENTENCE = /[.!?…。！？؟।։።:,\d]|[\u0e00-\u0eff]/;
const LONGEST_HEADING_WORDS = 6;

/** How many sentences before a credit in its paragraph may be what it credits: a caption, or an embedded post. */
export function creditedSentences(sentence: string): number {
  if (OPENING_CREDIT.test(sentence)) return CAPTION_SENTENCES;
  // A closing credit has no full stop, which spares searching most sentences.
  if (sentence.endsWith('.')) return 0;
  return CLOSING_CREDIT.test(sentence) ? CAPTION_SENTENCES : POST_CREDIT.test(sentence) ? POST_SENTENCES : 0;
}

const CAPTION_START = new RegExp(`^${CLOSE_BUTTON}`, 'u');

/** Some sites open with a video, whose button "CLOSE" runs into its caption. The caption fills that paragraph. */
export const opensCaption = (sentence: string): boolean => CAPTION_START.test(sentence);

const matchOpeningCredit = letterPattern(`^${RUN_IN_CREDIT}`);

/** Whether a sentence has the credit of the caption before it run into its start. */
export const followsCaption = (sentence: string): boolean => matchOpeningCredit(sentence) !== null;

/** A few words on a line of their own, such as an author's name or a section's. */
export const isHeading = (line: string): boolean =>
  line.length < 60 && !ENDS_A_SENTENCE.test(line) && lengthInWords(line) <= LONGEST_HEADING_WORDS;

const matchByline = letterPattern(
  `^(?:By|BY|Von|Par|Por) (${AUTHOR}(?:(?:,| and| &| und| et| y)? ${NAME}){0,6})(?<!\\.)$`,
);

/** The writer that a line such as "By Ann Lee" names. */
export const writerIn = (line: string): string | undefined => (line.length < 100 ? matchByline(line)?.[1] : undefined);

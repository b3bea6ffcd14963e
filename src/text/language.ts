/** The opening is enough, and keeps the cost the same for any length. */
export const SAMPLE_CHARACTERS = 600;

/** A script's weight is about how many Latin letters one of its characters is worth. */
const SCRIPTS: [language: string, letters: RegExp, weight: number][] = [
  ['zh', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, 3],
  ['ko', /\p{sc=Hangul}/gu, 3],
  ['ru', /\p{sc=Cyrillic}/gu, 1],
  ['ar', /\p{sc=Arabic}/gu, 1],
  ['he', /\p{sc=Hebrew}/gu, 1],
  ['el', /\p{sc=Greek}/gu, 1],
  ['hi', /\p{sc=Devanagari}/gu, 1],
  ['bn', /\p{sc=Bengali}/gu, 1],
  ['ta', /\p{sc=Tamil}/gu, 1],
  ['th', /\p{sc=Thai}/gu, 1],
];

/** Letters that tell a language from the commonest one of its script. */
const RELATIVES: [commonest: string, language: string, letters: RegExp][] = [
  ['zh', 'ja', /[\p{sc=Hiragana}\p{sc=Katakana}].{0,8}[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ['ru', 'uk', /[іїєґ]/],
  ['ru', 'sr', /[ђљњћџ]/],
  ['ru', 'bg', /ъ[б-джзк-нп-тф-щ]/],
  ['ar', 'ur', /[ےٹڈڑں]/],
  ['ar', 'fa', /[کی]/],
];

/** Each language's commonest words, and its own letters and spellings. English is first, so it wins ties. */
const LATIN: [language: string, words: string, letters?: RegExp][] = [
  [
    'en',
    'the of and to in a is was for on that with as at by from it has have had are were be been will said says after ' +
      'an he she they his her their who not but this over up out new no do die dies den met war man men am end plus ' +
      'son van door pour care us its into than about more off what how why would could op',
    /(?:ing|ed|ly|ght|tions?|[^aeiou]y)$|th|wh|sh|ee[dkpt]|ow/,
  ],
  [
    'de',
    'der die das und in den von zu mit ist im für auf des nicht ein eine einen einem einer dem sich auch nach bei ' +
      'am an aus wird wurde wurden hat haben sind war als um vor über zum zur gegen beim vom mehr werden bis es ' +
      'zwei drei vier neue neuer neues soll sollen nun noch kein keine wegen durch unter wieder',
    /[äöüß]|[^o]ung(?:en)?$|[^a]cht|[kh]eit$|lich|isch|tzte?$|zei/,
  ],
  [
    'fr',
    'le la les de des du un une et est en dans pour sur au aux par que qui a ont été pas plus avec ce cette se son ' +
      'sa ses il elle après selon sont à l d qu contre deux',
    /[éèêàçùâîôœ]|eaux?$|eurs$|eux$/,
  ],
  [
    'es',
    'el la los las de del un una y es en por para con que se su sus al a no ha han fue más como tras según pero ' +
      'este esta sobre entre dos lo son desde tres deja hasta ante sin nuevo nueva',
    /[ñáéíóú]|[ai]d[ao]s$|ciones$|ue[rv][ta]o?s?$/,
  ],
  [
    'it',
    'il lo la i gli le di del della dei delle un una e è in per con che si non a al alla da dal nel nella sono ha ' +
      'hanno più dopo anche su sul tra l dell due tre nessun nuovo nuova contro',
    /[àèìòù]|zion[ei]$|gli[aeo]|[ai]t[oi]$|cci[aeo]/,
  ],
  [
    'pt',
    'o a os as de do da dos das um uma e é em no na nos nas por para com que se não ao à foi mais como após pelo ' +
      'pela são seu sua novo nova dois',
    /[ãõçáéêíóú]/,
  ],
  [
    'nl',
    'de het een en van in is op te dat die voor met zijn niet aan er ook bij na naar door om uit werd heeft wordt',
    /ij|[^a]aa|heid$|leid$/,
  ],
  ['sv', 'och i att det som en ett på är av för med till den har de inte om efter från var vid vill ska', /[åäö]/],
  ['da', 'og i at det som en et på er af for med til den har de ikke om efter fra blev ved', /[æøå]/],
  ['no', 'og i å det som en et på er av for med til den har de ikke om etter fra ble ved', /[æøå]/],
  ['fi', 'ja on ei että oli se hän mukaan myös mutta kun ovat jälkeen sekä tai ole joka', /ää|yö|äy/],
  ['pl', 'i w na z do się nie że jest o po od przez to dla jak oraz za są był ale', /[ąćęłńśźż]/],
  ['cs', 'a v na se je že s z do o k ve po pro za podle byl jsou ale který při', /[ěřůčšž]/],
  ['ro', 'și în de la a cu un o pe din că este au fost pentru care mai nu după', /[ășțâî]/],
  ['hu', 'a az és hogy nem egy is volt meg szerint már után csak van miatt', /[őűáéö]/],
  ['tr', 've bir bu da de için ile olarak sonra daha çok en olan göre ise', /[ğışçöü]/],
  ['id', 'yang dan di ke dari ini itu dengan untuk pada tidak dalam akan oleh adalah setelah'],
  ['vi', 'và của là có trong được cho không người với các một những đã tại', /[ơưđạảấầệộ]/],
];

const SPEAKERS = new Map<string, number[]>();
for (const [index, [, words]] of LATIN.entries()) {
  for (const word of words.split(' ')) SPEAKERS.set(word, [...(SPEAKERS.get(word) ?? []), index]);
}

const BEYOND_LATIN = /[\u0370-\u1dff\u3040-\ud7ff]/;
const NOT_ASCII = /[^a-z\d.]/i;
/** The spelling of a shorter word says too little, unless it has a letter that English lacks. */
const TELLING_LETTERS = 5;
/** An English "'s" and the dots of "U.S." belong to their word, or the "s" would be taken for one. */
const WORD = /[\p{L}\p{M}\d]+(?:['’](?:s|t|d|ll|re|ve)\b|(?:\.\p{L}\b)+)?/giu;
const ENGLISH_CLITIC = /['’]/;

/** Names such as "Los Angeles", "Al Gore" and "São Paulo" turn up in every language, so capitals count for little. */
const CAPITALIZED_WEIGHT = 0.25;
const ENGLISH_HEAD_START = 0.6;
/** With this many votes and no close rival, the rest of the sample is left unread. */
const SURELY_ENGLISH = 10;

/** A word in ten of the sample is among these only in English, and they are far quicker to count than the votes. */
const ENGLISH_WORD = / (?:the|of|and|to|that|with|from|has|have|said|by|his|it)(?= )/g;
const isPlainEnglish = (sample: string): boolean => (sample.match(ENGLISH_WORD)?.length ?? 0) >= SURELY_ENGLISH;

/** A two-letter code. A text that gives no sign of its language is taken as English. */
export function detectLanguage(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS).normalize();
  return (BEYOND_LATIN.test(sample) && byScript(sample)) || (isPlainEnglish(sample) ? 'en' : byWords(sample));
}

function byScript(sample: string): string | undefined {
  let best: string | undefined;
  let most = sample.match(/\p{sc=Latin}/gu)?.length ?? 0;
  for (const [language, letters, weight] of SCRIPTS) {
    const count = weight * (sample.match(letters)?.length ?? 0);
    if (count > most) [best, most] = [language, count];
  }
  return RELATIVES.find(([commonest, , letters]) => commonest === best && letters.test(sample))?.[1] ?? best;
}

function voteBySpelling(lower: string, weight: number, votes: Float64Array): void {
  for (let index = 0; index < LATIN.length; index++) {
    // German capitalizes every noun.
    if (LATIN[index][2]?.test(lower)) votes[index] += LATIN[index][0] === 'de' ? Math.max(weight, 0.55) : weight;
  }
}

function byWords(sample: string): string {
  const votes = new Float64Array(LATIN.length);
  votes[0] = ENGLISH_HEAD_START;
  WORD.lastIndex = 0;
  for (let position = 0, match = WORD.exec(sample); match; position++, match = WORD.exec(sample)) {
    if (votes[0] >= SURELY_ENGLISH && votes.every((count, index) => index === 0 || 3 * count <= votes[0])) break;
    const word = match[0];
    const lower = word.toLowerCase();
    const weight = lower === word ? 1 : CAPITALIZED_WEIGHT * (position === 0 ? 2 : 1);
    const speakers = SPEAKERS.get(lower);
    if (speakers) {
      for (const index of speakers) votes[index] += weight;
    } else if (ENGLISH_CLITIC.test(word)) {
      votes[0] += weight;
    } else if (word.length >= TELLING_LETTERS || NOT_ASCII.test(word)) {
      voteBySpelling(lower, weight, votes);
    }
  }
  return LATIN[votes.indexOf(Math.max(...votes))][0];
}

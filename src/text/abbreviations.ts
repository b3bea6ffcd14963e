import { wordSet } from './stop-words.js';

/** These stand before a name or a phrase, so they end no sentence. */
const LEADING = wordSet(`
  Mr Mrs Ms Mx Messrs Dr Drs Prof Gen Gens Sen Sens Rep Reps Gov Govs Lt Col Sgt Capt Cpt Cpl Pvt Pfc Spc Maj Adm Cmdr
  Cdr Brig Det Insp Supt Ofc Dep Atty Amb Pres Sec Rev Fr Msgr Hon Rt Mt Ft Asst v vs e.g i.e cf approx viz
  Sra Srta Dra Dña Lic Ing Gral Mme Mlle MM Pr Sig Dott Avv Hr Dipl dhr mevr mr dr prof ir
  bzw ca vgl sog ggf inkl evtl bspw z.B d.h u.a bijv o.a p.ej
  ул им св тов проф
  डॉ डा प्रो पं स्व मो कु ले रु
  ए बी सी डी ई एफ एफ़ जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्यू एक्स वाई जेड ज़ेड
`);

/** These may also end a sentence: the next word decides. */
const AMBIGUOUS = wordSet(`
  St Jr Sr Inc Corp Co Cos Ltd Bros Dept Univ Assn Ave Blvd Rd Hwy Ste Ln Ct Pl Apt etc al ft lb lbs oz
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Okt Dez Mon Tue Tues Wed Thu Thur Thurs Fri
  Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Kans Ky La Md Mass Mich Minn Miss Mo Mont Neb Nev Okla Ore Pa
  Tenn Tex Va Vt Wash Wis Wisc Wyo Ph.D W.Va
  Mio Mrd Tsd Str usw EE UU EE.UU Sta Av Avda ecc млн млрд тыс руб г гг
`);

/** These are abbreviations only before a number. */
const NUMBERING = wordSet('No Nos no Nr nr Art art Abs Vol vol Fig fig pp p Prop Ch Op núm pág');

/** Capitalized, these begin a sentence rather than continue a name. */
const OPENERS = wordSet(`
  A After All Also Although An And Another Any As At Authorities Because Before Both But By Despite During Each Earlier
  Even For From He Her Here His How However I If In Instead It Its Last Later Many Meanwhile More Most Mr Mrs Ms My
  Neither No Nobody None Not Now Officers Officials On Once One Only Other Others Our Over Several She Since So Some Still
  Such That The Their Then There These They This Those Though Three To Two Under Until We What When Where While Who Why
  With Yet You
  Aber Als Am Auch Bei Dabei Das Dem Den Der Die Dies Diese Doch Ein Eine Er Es Für Ich Im Laut Mit Nach Sie Und Wir
  El Ella En La Las Los Pero Por Según Un Una Ce Cette Elle Il Ils Le Les Mais Selon Une Gli Lo Ma O Os De Het Een
  В Он Она Они По Это На Об
`);

export const isOpener = (word: string): boolean => OPENERS.has(word);

export const isListedAbbreviation = (word: string): boolean => LEADING.has(word) || AMBIGUOUS.has(word);

const TIME_ZONE_OR_DAY =
  /^(?:[A-Z]{2,4}|Eastern|Central|Mountain|Pacific|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*)$/;
const INITIALS = /^(?:\p{L}\.)*\p{L}$/u;

/** Hindi spells out the names of Latin letters: "ए.पी.जे" is "A.P.J". */
const isSpelledOut = (word: string): boolean =>
  /^\p{sc=Devanagari}/u.test(word.slice(-1)) && LEADING.has(word.slice(word.lastIndexOf('.') + 1));

/** Languages that write "3." for "third". */
const ORDINAL_LANGUAGES = wordSet('de da no nb nn fi et lv cs sk sl hr sr bs hu pl tr is');

/** Whether the full stop after `word` belongs to the word and leaves the sentence open, given the word after it. */
export function isAbbreviation(word: string, next: string, language: string): boolean {
  if (LEADING.has(word) || isSpelledOut(word)) return true;
  if (NUMBERING.has(word) && /^\d/.test(next)) return true;
  if (/^[ap]\.m$/i.test(word)) return TIME_ZONE_OR_DAY.test(next);
  const mayBe = AMBIGUOUS.has(word) || INITIALS.test(word) || (ORDINAL_LANGUAGES.has(language) && /^\d\d?$/.test(word));
  return mayBe && !isOpener(next);
}

import { remembered } from '../../schema/remembered.js';
import { toToken } from '../../text/terms.js';
import { listedTags, NO_TAGS, withTag } from './word-tags.js';
import { irregularBase } from './wordnet-forms.js';

export type Kind =
  | 'noun'
  | 'name'
  | 'number'
  | 'time'
  | 'pronoun'
  | 'adjective'
  | 'adverb'
  | 'particle'
  | 'verb'
  | 'auxiliary'
  | 'modal'
  | 'determiner'
  | 'possessive'
  | 'bound'
  | 'preposition'
  | 'conjunction'
  | 'subordinator'
  | 'relative'
  | 'mark';

/** What is known of a word out of context. */
export interface Entry {
  /** Equal for the forms of one word, and for spellings of one meaning. */
  key: string;
  /** Set for function words. */
  kind: Kind | undefined;
  /** Penn Treebank tags, the commonest first. */
  tags: readonly string[];
}

/** In each group, `a=b=c` gives b and c the key of a, and `_` joins the words of a fixed phrase. */
const FIXED_WORDS: [Kind, string][] = [
  ['determiner', 'a=an the this these those each every all both some any no another either neither several many most'],
  ['determiner', 'his her its their our my your'],
  ['pronoun', 'he=him she it they=them we=us i=me you there himself herself itself themselves each_other=one_another'],
  ['pronoun', 'nobody=no_one nothing none someone=somebody something anyone=anybody anything everyone=everybody'],
  ['auxiliary', 'be=am=is=are=was=were=been=being have=has=had=having do=does=did'],
  ['modal', 'will=shall would may=might could can must should=ought_to'],
  ['adverb', 'not never no_longer not_only also then still already just only even so_far yet ago earlier later ever'],
  ['adverb', 'however meanwhile again now once too very so at_all as_well in_part no_doubt twice instead shortly'],
  [
    'adverb',
    'for_example=for_instance in_addition in_fact in_total in_turn of_course at_first at_last again=once_again=once_more',
  ],
  ['bound', 'at_least=no_fewer_than=no_less_than more_than=in_excess_of=upwards_of=just_over less_than=fewer_than'],
  ['bound', 'up_to=at_most=no_more_than=as_many_as=as_much_as nearly=almost=close_to=just_under'],
  ['bound', 'approximately=roughly=an_estimated'],
  ['preposition', 'of in=inside at on=upon to by for from with without into onto about around over under above below'],
  ['preposition', 'near=next_to outside=outside_of across through throughout during between among=amongst against'],
  ['preposition', 'after=following=in_the_wake_of before=ahead_of=prior_to since until=till as toward=towards within'],
  ['preposition', 'despite=in_spite_of amid=amidst along alongside behind beyond beside per via than like unlike off'],
  ['preposition', 'up down out out_of including=such_as except=except_for=apart_from=other_than=excluding aboard'],
  ['preposition', 'because_of=due_to=owing_to=as_a_result_of=thanks_to instead_of=rather_than versus=vs worth'],
  ['preposition', 'pending=subject_to=contingent_on=conditional_on=depending_on barring in_case_of=in_the_event_of'],
  ['preposition', 'pending=weather_permitting=conditioned_on'],
  ['preposition', 'compared_with=compared_to on_behalf_of in_front_of in_connection_with beneath=underneath'],
  ['conjunction', 'and=as_well_as=along_with=together_with but or nor'],
  ['subordinator', 'if=provided_that=providing_that=as_long_as=so_long_as=assuming=only_if=in_the_event_that'],
  ['subordinator', 'if=on_condition_that=on_the_condition_that unless even_if whether because when where so_that'],
  ['subordinator', 'although=though=even_though while=whilst=whereas that how why what as_if as_soon_as'],
  ['relative', 'who=whom which whose'],
  ['time', 'monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight'],
  ['time', 'january=jan february=feb april=apr june july august=aug september=sept=sep october=oct november=nov'],
  ['time', 'december=dec'],
  ['verb', 'according_to'],
  ['adverb', 'deliberately=on_purpose=intentionally'],
  ['adjective', 'purported=so_called=self_styled=self_proclaimed=self_described'],
  ['noun', 'percent=%=per_cent=pct percentage_point=percentage_points dollar=$=dollars=usd euro=€=euros=eur'],
  ['noun', 'pound=£=pounds=gbp kilometre=km=kilometres=kilometer=kilometers metre=metres=meter=meters'],
  ['noun', 'millimetre=mm=millimetres=millimeter=millimeters centimetre=cm=centimetres=centimeter=centimeters'],
  ['noun', 'kilogram=kg=kilograms=kilo=kilos mph=miles_per_hour=miles_an_hour foot=feet=ft people=persons=person'],
  ['name', 'usa=united_states uk=united_kingdom=britain un=united_nations eu=european_union'],
];

const fixedEntries = new Map<string, Entry>();
/** The fixed phrases as a tree: each word leads to those that may follow it. */
export type PhraseTree = Map<string, PhraseTree>;
export const FIXED_PHRASES: PhraseTree = new Map();

function branchOf(tree: PhraseTree, word: string): PhraseTree {
  const branch = tree.get(word) ?? new Map();
  tree.set(word, branch);
  return branch;
}

for (const [kind, groups] of FIXED_WORDS) {
  for (const spellings of groups.split(' ').map((group) => group.replaceAll('_', ' ').split('='))) {
    for (const spelling of spellings) {
      fixedEntries.set(spelling, { key: spellings[0], kind, tags: NO_TAGS });
      if (spelling.includes(' ')) spelling.split(' ').reduce(branchOf, FIXED_PHRASES);
    }
  }
}

export const fixedEntry = (lower: string): Entry | undefined => fixedEntries.get(lower);

const isBaseVerb = (word: string): boolean => listedTags(word)?.includes('VB') ?? false;

/** The lexicon has the inflections that its corpus happened to hold, so the regular ones are added. */
function tagsOf(lower: string): readonly string[] {
  const listed = listedTags(lower);
  if (lower.length > 4 && lower.endsWith('ed') && !lower.endsWith('eed'))
    return withTag(withTag(listed ?? NO_TAGS, 'VBD'), 'VBN');
  if (lower.length > 5 && lower.endsWith('ing')) return listed ?? withTag(NO_TAGS, 'VBG');
  if (lower.length > 1 && lower.endsWith('s') && !lower.endsWith('ss')) {
    const isAlsoVerb =
      isBaseVerb(lower.slice(0, -1)) ||
      (lower.endsWith('ies') && isBaseVerb(`${lower.slice(0, -3)}y`)) ||
      (/[hsx]es$/.test(lower) && isBaseVerb(lower.slice(0, -2))) ||
      listed?.includes('VB');
    const plural = listed ?? withTag(NO_TAGS, 'NNS');
    return isAlsoVerb ? withTag(plural, 'VBZ') : plural;
  }
  if (!listed) return withTag(NO_TAGS, lower.endsWith('ly') ? 'RB' : 'NN');
  const isAlsoVerb = listed[0] === 'NN' && listedTags(lower + (lower.endsWith('e') ? 'd' : 'ed'))?.[0].startsWith('VB');
  return isAlsoVerb ? withTag(listed, 'VB') : listed;
}

const AMERICAN_ENDINGS: [RegExp, string][] = [
  [/(?<=\w{3})our(?=s?$|ed$|ing$|hood)/, 'or'],
  [/(?<=\w{3})is(?=e[sd]?$|ing$|ation)/, 'iz'],
  [/(?<=\w{3})tre(?=s?$)/, 'ter'],
  [/(?<=def|off|lic)ence/, 'ense'],
  [/(?<=progr)amme/, 'am'],
];

const MAY_BE_RESPELLED = /[^a-z]|...(?:our|is[eia]|tre|ence|amme)/;

/** Equal for the inflections of a word, in British or American spelling. */
function keyOf(lower: string): string {
  const base =
    irregularBase(lower, 'v') ??
    irregularBase(lower, 'n') ??
    (lower.endsWith('men') ? `${lower.slice(0, -3)}man` : lower);
  if (!MAY_BE_RESPELLED.test(base)) return toToken(base, 'en').stem;
  const plain = base.normalize('NFD').replace(/\p{M}/gu, '');
  const american = AMERICAN_ENDINGS.reduce((word, [ending, spelling]) => word.replace(ending, spelling), plain);
  return toToken(american, 'en').stem;
}

const openEntry = remembered(50_000, (lower): Entry => ({ key: keyOf(lower), kind: undefined, tags: tagsOf(lower) }));

export const entryOf = (lower: string): Entry => fixedEntries.get(lower) ?? openEntry(lower);

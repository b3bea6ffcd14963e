import { wordSet } from '../../text/stop-words.js';
import type { Word } from '../reading/structure.js';
import { withForms } from './claim-words.js';
import { CLAUSE_TAKER, has, REPORT } from './traits.js';

/** What follows these is true if they are. */
export const FACTIVES = withForms(
  'know knew known realize realise discover notice regret mean meant prove see saw seen be is was',
);

export const isReport = (word: Word): boolean => has(word, REPORT);

export const takesClause = (word: Word): boolean => has(word, CLAUSE_TAKER);

/** These take a noun as readily as a clause: "found a dog tied to a post". */
export const OBJECT_TAKERS = withForms(`
  find found announce report show shown confirm reveal discover hear heard expect suspect deny fear write wrote written
  add mean meant know knew disclose demand recommend promise pledge estimate project forecast predict declare rule
`);

/** After "to", these are places or states and need no article: "went to court". */
export const BARE_NOUNS = wordSet(`
  court school work power trial war market bed jail date land air police state water light rest order question blame
  form place board campus home office practice fire attack release control demand profit coach staff
`);

/** After these, "to" opens an infinitive. */
export const INFINITIVE_TAKERS = withForms(`
  plan want expect try attempt agree refuse decline fail decide hope intend aim seek sought vow promise pledge threaten
  offer continue begin began start need have has had set likely unlikely able unable due ready about going schedule vote
  force order urge ask allow appear seem believe prepare is are was were bid effort right how yet
`);

/** These take an -ing form. */
export const GERUND_TAKERS = withForms(
  'begin began start stop keep kept continue deny admit consider avoid finish risk resume',
);

/** Who does these "to" or "-ing" something, does it. */
export const IMPLICATIVES = withForms(`
  manage force begin began begun start continue keep kept go went happen come came help admit confess convict sentence
  jail fine guilty apologize apologise succeed resume finish catch caught see seen find found spend spent first last
`);

/** Who does these "to" or "-ing" something, does not do it. */
export const PREVENTIVES = withForms('fail refuse decline unable neglect avoid prevent yet');

export const DENIALS = withForms('deny');

/** What follows these is held against someone, and not established. */
export const ACCUSATIONS = withForms(
  'accuse accusation charge suspect suspicion allege allegation claim arrest blame sue indict',
);

/** The hedges that pass on what others say. */
export const HEARSAY = withForms('allegedly reportedly supposedly purportedly allege said report accuse suspect');

/** After these, "that" opens their content. */
export const CLAIM_NOUNS = withForms(`
  rumour rumor allegation accusation speculation suggestion idea belief view concern sign evidence indication chance
  possibility risk news fact statement warning theory notion assertion prediction expectation suspicion proof
`);

/** Before "to", these do no more than "will". */
export const FUTURE_MARKERS = wordSet('set scheduled due going slated is are about poised');

/** Before "to", these do what "may" or "allegedly" does. */
export const HEDGING_VERBS = withForms(
  'appear seem believe thought said report allege rumor rumour likely suspect understood',
);

/** These take an object and an infinitive: "urged the mayor to resign". */
export const URGING_VERBS = withForms(`
  ask urge order tell told force allow want expect persuade convince encourage invite require press pressure advise
`);

/** The object of these is who acts in the clause that follows. */
export const OBJECT_CONTROLLERS = new Set([
  ...URGING_VERBS,
  ...withForms(`
    call warn accuse suspect convict charge arrest prevent stop ban bar blame praise criticize criticise sue fine jail
    sentence
  `),
]);

/** "They closed the plant" means that "the plant closed". */
export const ERGATIVES = withForms(`
  open reopen close shut begin began start end resume launch increase decrease double triple drop change sink sank
  crash break broke burn stop spread expand improve derail overturn capsize collapse marry
`);

/** These need no object, so their past form after a noun is seldom a passive. */
export const INTRANSITIVES = withForms(`
  die dying resign retire quit rise rose risen fall fell fallen grow grew drop decline increase decrease jump climb
  surge soar plunge slip collapse crash explode erupt close open reopen end begin began begun start continue resume win
  won lose lost flee fled escape survive recover return arrive apologize apologise sink sank sunk derail capsize occur
  happen protest march strike vote marry divorce split meet met improve expand launch disappear drown surrender testify
  dip shrink shrank shrunk rebound fade ease land tumble plummet slump slow rally emerge fail succeed
`);

/** Who does these to someone, does them with someone. */
export const RECIPROCALS = withForms('meet met marry visit fight fought consult protest appeal play');

/** "A group of workers" are workers, and "the town of Tessel" is Tessel. */
export const PARTITIVES = withForms(`
  group number total series pair couple dozen score hundred thousand million lot handful majority half third quarter
  percent none neither some many most all both several each rest crowd team gang string wave part city town village state province
  island region county district port capital suburb area north south east west centre center coast outskirts age sum
  count charge case type kind form piece amount
`);

/** Each adds little to the noun before it: "police officers" are police. */
export const LIGHT_HEADS = withForms(`
  officer official authority department company group team crew service force area region incident member inc corp
  corporation co ltd plc llc holding jr sr city county fc government administration agency morning afternoon evening
  night industry sector level rate
`);

export const TITLES = wordSet(`
  president minister premier chancellor governor gov senator sen congressman congresswoman rep mayor chief chairman
  chairwoman ceo director secretary leader king queen prince pope judge justice general gen ambassador speaker coach
  mp sheriff captain commissioner attorney professor bishop
`);

/** Nouns that "he" and "she" do not stand for. */
export const BODIES = withForms(`
  company firm government ministry council court agency bank group union party committee board department office army
  airline university school hospital club team city state report study inc corp ltd co commission regulator
`);

/** "The" and one of these is a common way to avoid repeating a firm's name. */
export const ENTERPRISES = withForms(`
  company firm airline carrier carmaker automaker maker manufacturer retailer chain lender insurer developer operator
  producer giant club drugmaker chipmaker startup broadcaster utility network bank
`);

/** Those that no ending gives away. */
export const PERSONS = withForms(`
  boy girl child baby son wife husband aunt uncle friend victim suspect witness executive official student pupil patient
  resident defendant pilot nurse guard clerk star candidate person teen head boss chief principal general deputy detective aide analyst host
  athlete champion attorney agent cyclist tourist rival mr mrs ms dr
`);

/** Things that can say something. */
export const DOCUMENTS = wordSet(`
  report study survey poll letter note memo email message dossier document file leaflet flyer pamphlet post video clip
  recording advert ad advertisement article book diary lawsuit suit complaint claim indictment affidavit filing petition
`);

export const UNITS = withForms(`
  percent dollar euro pound yen yuan rupee cent penny pence point mile kilometre metre centimetre millimetre foot inch yard acre hectare ton
  tonne kilogram gram litre liter gallon barrel degree mph second minute hour day week month year decade century time
`);

export const PERIODS = wordSet(
  'week weekend month year season quarter decade century spring summer autumn fall winter morning afternoon evening night',
);

/** Prepositions that can also open a clause. */
export const CLAUSE_PREPOSITIONS = wordSet('after before since until as');

/** These say where, when or whose, and seldom differ in meaning. */
export const NEUTRAL_PREPOSITIONS = wordSet("in at on during of 's within across throughout aboard");

const ALIKE_LINKS = `
  because of,amid,after,over;about,over,on;to,into,toward;from,of,'s;for,over,in connection with;out of,of,from;
  when,as,after;while,as,when;although,while,despite;because,since,as,because of,after
`
  .split(';')
  .map((group) => group.trim().split(','));

/** Whether one preposition or subordinator may stand for another. What was "after" need not be "because". */
export function areAlike(original: string, own: string): boolean {
  if (own.startsWith('because')) return original.startsWith('because');
  if (original === own || (NEUTRAL_PREPOSITIONS.has(original) && NEUTRAL_PREPOSITIONS.has(own))) return true;
  return ALIKE_LINKS.some((group) => group.includes(original) && group.includes(own));
}

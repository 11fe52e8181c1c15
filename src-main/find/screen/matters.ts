// The matters in a report. What happened ranks far above what might, and each matter is told once.
import { maxBy, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { figuresIn } from '@shared/figures/quantities';
import type { Flag } from '@shared/screen/flag';
import { keywords } from '../keywords';
import { type Matcher, countIn, plain } from './phrases';
import { type Sentence, flagOf, sentencesOf } from './sentences';
import { datesIn } from '@shared/figures/periods';

export interface Firm {
  /** The word by which the report calls it. */
  name: string | null;
  /** The day that the report is for. */
  period: string | null;
  equity: { base: number; currency: string | null } | null;
}

/** "May" with a capital is the month. */
const SUPPOSED =
  /\b(may|might|[Cc]ould|would|[Ss]hould|can|[Ii]f|[Uu]nless|[Ww]hen|in the event|risk of|failure to|from time to time|generally|typically|[Ff]or example|such as|authority to|power to|ability to|Possible|actions include|any future|is an? \w+ agreement to|authori[sz]e[sd])\b/;
const DENIED =
  /\b(no|not|none|never|neither|nor|without)\b(?! (in compliance|FDIC|insured|effective|admitting|only|limited))/i;
const OWN =
  /\b([Ww]e|[Oo]ur|us|[Tt]he (Company|Firm|Bank|Group|Corporation)|[Pp]laintiffs?|[Dd]efendants?|subsidiar\w+)\b/;
const EVENT =
  /\b(acquired|announced|agreed|entered into|completed|sold|issued|closed|terminated|borrowed|repaid|received|declared|approved|signed|placed|ruled|presented|filed)\b/;
const ROUTINE =
  /\b(dividend|shares of|holders of record|outstanding|FASB|ASU|IASB|evaluated|final rule|proposed rule)\b/i;
/** A note on legal matters gives each its own words at the head of a paragraph, as in "Card Fees Litigation." */
const MATTER_HEADING =
  /^(?:[\p{Lu}\d][\p{L}\d&/-]*,? (?:and |of )?){1,6}(?:Litigation|Investigations?|Inquiries|Proceedings)\.$/u;
/** Titles, each followed by its page. */
const CONTENTS = /(?:\p{Ll} \d{1,3} \p{Lu}.*){3}/u;
/** Words that can name a matter: a compound, or a name within a sentence. */
const NAME = /\b\p{Ll}+-\p{Ll}+|(?<=[\p{Ll},] |[(“])\p{Lu}[\p{L}\d]{2,}/gu;
const ANY_MATTERS =
  /^(Bank|Firm|Company|Group|Court|District|United|States|Federal|Board|\w+(uary|ber)|March|April|May|June|July|August)$/;
/** Weaker ones are boilerplate. */
const LEAST_GRAVITY = 0.2;
const MOST_FLAGS = 40;
/** Each flag of a kind that is already told lowers the next one's claim. */
const CROWDING = 0.93;
/** So does each that names what it names, since they may be one matter. */
const NAMESAKE = 0.6;
/** A smaller one is a price for each share. */
const SMALLEST_AMOUNT = 1000;
const WORDS_IN_A_ROW = 12;
const QUOTED_CHARACTERS = 700;

function daysIn(words: string): string[] {
  return datesIn(words).flatMap(({ end, months }) => (end.length > 4 && months === null ? end : []));
}

/** A row that tells of a matter, where most only label figures. */
function isWorded(row: string): boolean {
  return (row.match(/\p{L}{2,}/gu)?.length ?? 0) >= WORDS_IN_A_ROW;
}

function isOwn(words: string, { name }: Firm): boolean {
  return OWN.test(words) || (name !== null && words.includes(name));
}

/** How surely the sentence tells of something that happened, and lately. */
function actuality(words: string, at: number, firm: Firm): number {
  const { period } = firm;
  const lead = words.slice(0, at + 40);
  if (DENIED.test(lead.slice(Math.max(0, at - 60)))) return 0;
  const years = [...words.matchAll(/\b(?:19|20)\d\d\b/g)].map(([year]) => Number(year));
  const age = period && years.length > 0 ? Number(period.slice(0, 4)) - Math.max(...years) : 0;
  const told = SUPPOSED.test(lead) ? 0.1 : years.length > 0 ? 1 : SUPPOSED.test(words) ? 0.2 : 0.7;
  return told * (age > 2 ? 0.6 : 1) * (isOwn(words, firm) ? 1 : 0.45);
}

function isLaterEvent(words: string, { period }: Firm): boolean {
  if (!period || !/^(On|In|Effective|During) /.test(words) || !EVENT.test(words)) return false;
  const [day] = daysIn(words.slice(0, 40));
  return day !== undefined && day > period;
}

function amountsIn({ passage, start: from, end: to }: Sentence): { base: number; currency: string | null }[] {
  return figuresIn(passage).filter(
    ({ kind, start, end, unsettled }) => kind === 'money' && !unsettled && start >= from && end <= to,
  );
}

interface Matter {
  flag: Flag;
  words: Set<string>;
  amounts: number[];
  names: Set<string>;
  /** The report itself gives it a heading, so it is no other headed matter. */
  isHeaded: boolean;
}

function matterOf(
  document: string,
  sentence: Sentence,
  following: Sentence[],
  matchers: Matcher[],
  firm: Firm,
): Matter | null {
  const { words, start } = sentence;
  if (CONTENTS.test(words)) return null;
  const isHeading = MATTER_HEADING.test(words) && following.length > 0;
  const weighed = matchers.flatMap(({ kind, says, hints, unless }) => {
    if (isHeading && kind.id === 'litigation') return { kind, weight: 1.1 * kind.gravity };
    const places = says.map((phrase) => phrase(words)).filter((at) => at >= 0);
    const isLater = kind.after_period && isLaterEvent(words, firm);
    if (places.length === 0 && !isLater) return [];
    const told = Math.max(...places.map((at) => actuality(words, at, firm)), isLater ? actuality(words, 0, firm) : 0);
    const routine = kind.after_period && ROUTINE.test(words) ? 0.3 : 1;
    return {
      kind,
      weight: kind.gravity * told * routine * 1.1 ** countIn(words, hints) * 0.2 ** countIn(words, unless),
    };
  });
  const best = maxBy(weighed, ({ weight }) => weight);
  if (!best || best.weight < LEAST_GRAVITY) return null;

  const end = following.findLast((each) => each.end - start <= QUOTED_CHARACTERS)?.end ?? sentence.end;
  const [amounts, [next]] = [amountsIn(sentence), following];
  const { equity } = firm;
  const largest = maxBy(amounts, ({ base }) => base);
  const share =
    equity && equity.base > 0 && largest && largest.base >= SMALLEST_AMOUNT ? largest.base / equity.base : null;
  const percent = share !== null && largest?.currency === equity?.currency ? 100 * share : null;
  // A thousandth of equity changes nothing. With no rate, an amount in another currency can only prove small.
  const tenfolds = share === null ? 0 : Math.max(-1, Math.min(percent === null ? 0 : 2, Math.log10(share) + 3));
  const size = 1 + (tenfolds < 0 ? 0.4 : 0.25) * tenfolds;
  const flag = flagOf(
    best.kind,
    document,
    isHeading && next ? { ...next, start, words: `${words} ${next.words}` } : sentence,
    { start, end },
    {
      gravity: best.weight * size,
      state: 'found',
      percent_of_equity: percent && Number(percent.toPrecision(2)),
    },
  );
  const names = (flag.sentence.match(NAME) ?? []).filter(
    (name) => !ANY_MATTERS.test(name) && !firm.name?.includes(name),
  );
  return {
    flag,
    words: new Set(keywords(flag.sentence)),
    amounts: amounts.map(({ base }) => base),
    names: new Set(names),
    isHeaded: isHeading,
  };
}

function isSame(one: Matter, other: Matter): boolean {
  if (one.isHeaded && other.isHeaded) return one.flag.sentence === other.flag.sentence;
  const shared = one.words.intersection(other.words).size / Math.max(1, Math.min(one.words.size, other.words.size));
  if (one.flag.kind !== other.flag.kind) return shared > 0.8;
  const isQuoted =
    one.flag.at.index === other.flag.at.index && one.flag.text.includes(other.flag.sentence.slice(0, 30));
  return isQuoted || shared > 0.6 || (shared > 0.25 && one.amounts.some((amount) => other.amounts.includes(amount)));
}

export function mattersIn(document: string, passages: Passage[], matchers: Matcher[], firm: Firm): Flag[] {
  const mayTell = (text: string): boolean =>
    /(Litigation|Investigations?|Inquiries|Proceedings)\./.test(text) ||
    daysIn(text).some((day) => day > (firm.period ?? day)) ||
    matchers.some(({ says }) => says.some((phrase) => phrase(text) >= 0));
  const found = passages
    .filter(({ text }) => mayTell(plain(text)))
    .map((passage) => sentencesOf(passage).filter(({ words }) => passage.form !== 'table' || isWorded(words)))
    .flatMap((sentences) =>
      sentences.flatMap(
        (sentence, at) => matterOf(document, sentence, sentences.slice(at + 1, at + 4), matchers, firm) ?? [],
      ),
    );
  const told: Matter[] = [];
  for (const matter of found.toSorted((a, b) => b.flag.gravity - a.flag.gravity)) {
    const first = told.find((each) => isSame(each, matter))?.flag;
    if (first) first.repeated = unique([...first.repeated, matter.flag.where]).filter((where) => where !== first.where);
    else if (told.length < 3 * MOST_FLAGS) told.push(matter);
  }
  return [...Map.groupBy(told, ({ flag }) => flag.kind).values()]
    .flatMap((own) =>
      own.map(({ flag, names, isHeaded }, at) => {
        const hasNamesake = !isHeaded && own.slice(0, at).some((other) => !other.names.isDisjointFrom(names));
        return { ...flag, gravity: Number((flag.gravity * CROWDING ** at * (hasNamesake ? NAMESAKE : 1)).toFixed(3)) };
      }),
    )
    .toSorted((a, b) => b.gravity - a.gravity)
    .slice(0, MOST_FLAGS);
}

// Cells of a supplier list that name several things, or nothing.
import { countryCode } from './countries';
import { hasLegalForm, isLegalForm } from './legal-forms';
import { plainKey } from './names';
import { isNotRecorded } from './values';

const PLACEHOLDER = new RegExp(
  '^(na|nil|null|none|no|yes|0+|x+|tba|blank|missing|pending|various|multiple|see (above|below)|to (be .*|follow)|' +
    'not (yet )?(available|known|signed|recorded|assigned|found|set)|(no|without) (contract|ref|reference|number|id)|' +
    'nvt|geen|onbekend|ka|keine?r?|entfallt|unbekannt|n d|nd|aucun|neant|sans objet|brak|nie dotyczy)$',
);
const NOBODY = /^(self|internal|in house|independent|on prem(ises?)?|(own|self) .*)$/;

export function isPlaceholder(cell: string): boolean {
  return isNotRecorded(cell) || PLACEHOLDER.test(plainKey(cell));
}

export function namesSomeone(cell: string | undefined): cell is string {
  return Boolean(cell && !isPlaceholder(cell) && (!NOBODY.test(plainKey(cell)) || hasLegalForm(cell)));
}

/** Cuts at the marks that no name holds, but not inside brackets. */
export function itemsIn(cell: string): string[] {
  const items = cell.split(/[;|•](?![^(]*\))/).map((item) => item.trim());
  return items.filter(Boolean);
}

export function countriesIn(cell: string): string[] {
  if (!cell || countryCode(cell)) return [cell];
  const places = itemsIn(cell).flatMap((item) => (countryCode(item) ? item : item.split(/[,/+&]| and /)));
  return places.length > 1 && places.some(countryCode) ? places.map((place) => place.trim()) : [cell];
}

/** Marks that may part two names, or belong to one. A line break in a cell has become a space. */
const JOINT = /(?:\s*[,/+&]\s*(?:and\s+)?|\s+(?:and\/or|and|or|und|en|et|oraz|-|–)\s+|\s+)(?![^(]*\))/gi;
/** Forms that stand nowhere but at a name's end, unlike the SE of "Acme SE Asia Ltd". */
const LAST_WORD = /\s(ltd|limited|inc|llc|llp|plc|gmbh|b\.?v|n\.?v|sarl|s\.p\.a|s\.a|o\.o)\.?$/i;

function partsTwoNames(left: string, joint: string, right: string, isKnown: (name: string) => boolean): boolean {
  const [next = ''] = right.split(/[,/+]/);
  if (!plainKey(left) || !plainKey(next) || isLegalForm(next) || isLegalForm(right) || countryCode(right)) return false;
  if (isLegalForm(right.split(/[\s,]/)[0] ?? '') && !hasLegalForm(next)) return false;
  if (joint.trim() === '') return LAST_WORD.test(left) && (hasLegalForm(right) || isKnown(right));
  if (/[-–]/.test(joint)) return hasLegalForm(left) && hasLegalForm(right);
  return /^ [/+] $/.test(joint) || hasLegalForm(left) || isKnown(left) || isKnown(right);
}

/** The companies in a cell. `isKnown` says whether a name stands alone elsewhere in the list. */
export function companiesIn(cell: string, isKnown: (name: string) => boolean): string[] {
  return itemsIn(cell).flatMap((item) => {
    const names: string[] = [];
    let from = 0;
    for (const { 0: joint, index } of item.matchAll(JOINT)) {
      const [left, right] = [item.slice(from, index), item.slice(index + joint.length)];
      if ((joint === ' ' && !LAST_WORD.test(left)) || !partsTwoNames(left, joint, right, isKnown)) continue;
      names.push(left);
      from = index + joint.length;
    }
    return [...names, item.slice(from)];
  });
}

/** Hosts are mostly given by short names, so any comma parts two, unless only a legal form follows it. */
export function hostsIn(cell: string, isKnown: (name: string) => boolean): string[] {
  if (!namesSomeone(cell)) return [];
  const names: string[] = [];
  for (const piece of companiesIn(cell, isKnown).flatMap((name) => name.split(/\s*,\s*/)))
    names.push(names.length > 0 && isLegalForm(piece) ? `${names.pop()}, ${piece}` : piece);
  return names.filter(namesSomeone);
}

/** "Smith and Jones" may be one firm or two. With a legal form, it is one. */
export function mayBeSeveral(name: string): boolean {
  return /[,/+]| (and|or|&) /i.test(name.replace(/\(.*?\)/g, '')) && !hasLegalForm(name) && !isPlaceholder(name);
}

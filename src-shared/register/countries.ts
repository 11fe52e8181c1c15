import { upTo } from '../collections';
import { plainKey } from './names';

const OTHER_NAMES = {
  US: ['USA', 'United States of America'],
  GB: ['UK', 'Great Britain', 'England', 'Scotland', 'Wales'],
  NL: ['Holland'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
  HK: ['Hong Kong'],
  RU: ['Russian Federation'],
  GR: ['EL'],
};

let regions: Intl.DisplayNames | undefined;

/** The names are loaded when first needed, which spares every other command their time. */
function officialName(code: string): string | undefined {
  regions ??= new Intl.DisplayNames('en-GB', { type: 'region', fallback: 'none' });
  return regions.of(code);
}

const names = new Map<string, string>();
let codes: Map<string, string> | undefined;

function codesByName(): Map<string, string> {
  const letters = upTo(26).map((index) => String.fromCharCode(65 + index));
  const current = letters
    .flatMap((first) => letters.map((second) => first + second))
    // Withdrawn codes, such as DD, still have the name of their successor.
    .filter((code) => code !== 'ZZ' && officialName(code) && new Intl.Locale(`und-${code}`).region === code);
  return new Map([
    ...current.flatMap((code) => [code, countryName(code)].map((name) => [plainKey(name), code] as const)),
    ...Object.entries(OTHER_NAMES).flatMap(([code, others]) => others.map((name) => [plainKey(name), code] as const)),
  ]);
}

/** The two-letter code of a country that is given by its code or its English name. */
export function countryCode(text: string): string | undefined {
  codes ??= codesByName();
  return codes.get(plainKey(text).replace(/^the /, ''));
}

export function countryName(country: string): string {
  if (!/^[A-Z]{2}$/.test(country)) return country;
  const name = names.get(country) ?? officialName(country) ?? country;
  names.set(country, name);
  return name;
}

/** As it stands in a sentence: "France", "the Netherlands". */
export function theCountry(country: string): string {
  const name = countryName(country);
  return /^United |(Islands|Republic|Netherlands|Philippines|Bahamas)$/.test(name) ? `the ${name}` : name;
}

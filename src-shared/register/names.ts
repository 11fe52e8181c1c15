/** Text without its case, accents and punctuation. */
export function plainKey(text: string): string {
  const bare = text.normalize('NFKD').toLowerCase().replaceAll('&', ' and ');
  return (bare.replace(/\.|[\u0300-\u036f]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ');
}

/** The id of something that a list only names. */
export function idOfName(name: string): string {
  return plainKey(name) || name;
}

const COMPANY_FORM = /^(the|inc|corp|corporation|ltd|limited|llc|plc|bv|nv|ag|se|sa|sas|sarl|spa|srl|gmbh|ab|oy)$/;

/** A company's name without its legal form either, as people say it. */
export function companyKey(name: string): string {
  return plainKey(name)
    .split(' ')
    .filter((word) => !COMPANY_FORM.test(word))
    .join(' ');
}

/* oxlint-disable no-control-regex -- finding them is the point */
function printableText(text: string): string {
  return (
    text
      .toWellFormed()
      .replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replaceAll(/[\0-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]/g, '\ufffd')
      // An unclosed change of direction would reverse our own words after it, such as a quotation's verdict.
      .replaceAll(/[\u202a-\u202e\u2066-\u2069]/g, '')
  );
}

/** A copy with no character that XML forbids. One such character makes Office refuse a whole file. */
export function printable<Data>(data: Data): Data {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? printableText(value) : value);
  return JSON.parse(JSON.stringify(data, clean)) as Data;
}

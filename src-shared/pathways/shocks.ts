/** What a scenario can declare, and a pathway can start from. */
export const SHOCKS = new Map([
  ['deposit-run', 'Depositors or short-term lenders run'],
  ['downgrade', 'The firm’s credit rating is cut'],
  ['rate-rise', 'Interest rates rise sharply'],
  ['recession', 'The economy contracts'],
  ['market-fall', 'Bond or share prices fall sharply'],
  ['property-crash', 'Property prices fall sharply'],
  ['counterparty-default', 'A large counterparty or customer defaults'],
  ['currency-fall', 'An exchange rate moves sharply'],
  ['price-spike', 'Energy or input prices jump'],
  ['supply-disruption', 'A supply of goods or parts is cut off'],
  ['trade-restriction', 'Tariffs, export controls or a ban are imposed'],
  ['sanctions', 'New sanctions are imposed'],
  ['political-unrest', 'War or unrest breaks out'],
  ['ransomware', 'Ransomware or other destructive software strikes'],
  ['intrusion', 'An outside attacker gets into the systems'],
  ['insider', 'An insider abuses their access'],
  ['fraud', 'Fraudsters target the firm or its customers'],
  ['provider-failure', 'A critical provider fails or withdraws'],
  ['ict-failure', 'A system, a network or a change fails'],
  ['site-loss', 'A site or a data centre is lost'],
  ['staff-loss', 'Many staff, or key staff, are absent'],
  ['power-outage', 'The power grid fails'],
  ['flood', 'A flood strikes'],
  ['extreme-weather', 'A storm, a wildfire or a heatwave strikes'],
  ['climate-policy', 'Climate policy tightens abruptly'],
  ['scrutiny', 'A regulator, a court or the press examines the firm'],
]);

export function shocksInWords(shocks: readonly string[]): string {
  const [first = '', ...others] = shocks.map((shock) => SHOCKS.get(shock) ?? `The scenario has the shock “${shock}”`);
  return `${[first, ...others.map((other) => other.charAt(0).toLowerCase() + other.slice(1))].join(', or ')}.`;
}

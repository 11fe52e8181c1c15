// One thing under its several names: abbreviations, and the words of US and of international accounting.
import { isCommon } from '../keywords';

const SAME = `
CET1, CET 1, common equity tier 1, common equity tier one, core tier 1
risk-weighted assets, RWA, RWAs, REA, risk exposure amount, risk-weighted exposure amount
liquidity coverage ratio, LCR, liquidity coverage, liquidity cover
net stable funding ratio, NSFR
high-quality liquid assets, HQLA, liquidity buffer, liquidity pool, liquidity portfolio, liquid asset buffer, liquidity reserve
net cash outflows, net outflows, net liquidity outflows, stressed outflows, net stress outflows
net interest income, NII, net interest revenue, net income from interest
net interest margin, NIM, net yield on interest-earning assets
economic value of equity, EVE
basis points, bps, bp
provision for credit losses, provision for loan losses, credit loss expense, credit impairment charge, loan impairment charge, loan loss provisions, impairment losses on loans, impairment on loans, impairment of financial assets, impairment losses on financial assets, net credit losses, cost of risk, risk costs, net loan losses, impairment charges, net impairment losses, credit impairment losses, expected credit losses charge, ECL charge, expected credit loss charge, change in expected credit losses
allowance for credit losses, allowance for loan losses, loss allowance, impairment allowance, ECL allowance, allowance for expected credit losses
non-performing, nonperforming, nonaccrual, non-accrual, credit-impaired, stage 3, NPL, NPE
customer deposits, deposits from customers, customer accounts, due to customers, deposits from the public, deposits and borrowings from the public, amounts owed to customers, liabilities to customers, deposits and other borrowings, client deposits
loans to customers, loans and advances to customers, loans and advances customers, lending to customers, lending to the public, customer loans, loans to the public, customer lending, loans and receivables from customers
held-to-maturity, HTM, hold to collect, held to collect
available-for-sale, AFS, FVOCI, fair value through other comprehensive income
securities, debt securities, debt instruments, bonds, financial investments, investment securities
amortized cost
fair value, market value
unrealized, unrecognized
carrying amount, carrying value, book value
equity, stockholders' equity, shareholders' equity, shareholders' funds
net income, net profit, profit for the year, profit for the period, profit after tax, net earnings, net result
revenue, net sales, turnover, total income, total operating income
operating profit, operating income, income from operations, profit from operations, EBIT
cost of sales, cost of revenue, cost of goods sold
gross profit, gross margin
borrowings, debt
inventory, inventories
foreign exchange, FX, foreign currency, exchange rate
revolving credit facility, RCF, revolver, line of credit, committed facility, credit facility
undrawn, unused, unutilized, undrawn amount
uninsured, not insured, not covered by deposit, exceed the insurance limit
deposit guarantee, deposit insurance, deposit protection, insured deposits, covered deposits
requirement, required, regulatory minimum
MREL, TLAC, total loss-absorbing capacity, minimum requirement for own funds and eligible liabilities
maximum distributable amount, MDA
credit rating, long-term rating, issuer rating, senior unsecured rating
recovery time objective, RTO, recovery time, recovery objective
recovery point objective, RPO, recovery point
multi-factor authentication, MFA, two-factor authentication
data center, data centre, datacenter
backup, back-up
supplier, vendor, service provider, third-party provider, provider
subcontractor, sub-contractor, sub-outsourcing, fourth party
cyber, cybersecurity, cyberattack, information security
greenhouse gas, GHG
carbon-intensive, high-emitting, carbon-related, fossil fuel
loan-to-value, LTV
commercial real estate, CRE, commercial property
geography, geographic, geographical, region
customers, clients
license, licence
findings, found, weaknesses, deficiencies
rollback, roll back, fallback, fall back, way back
terminate, termination
`;

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/(?<=\d)(?=bps?\b)/g, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const keyOf = (words: string[]): string =>
  words.map((word) => word.replace(/s$/, '').replace(/is(?=e|at)/, 'iz')).join(' ');

const NAMES = new Map(
  SAME.trim()
    .split('\n')
    .map((line) => line.split(', '))
    .flatMap((names) => names.map((name) => [keyOf(wordsOf(name)), names] as const)),
);
const LONGEST = Math.max(...[...NAMES.keys()].map((key) => key.split(' ').length));

/** Words that an analyst uses to ask for a fact, and that a report need not use to give it. */
const ASKING = new Set('total amount level size value current latest firm bank company group entity s'.split(' '));

/** The things that a phrase is about, in order, each with every name that it goes by. The first is as it was typed. */
export function termsOf(phrase: string): string[][] {
  const words = wordsOf(phrase);
  const terms: string[][] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST, words.length - at);
    while (length > 1 && !NAMES.has(keyOf(words.slice(at, at + length)))) length--;
    const own = words.slice(at, at + length);
    const typed = own.join(' ');
    terms.push([typed, ...(NAMES.get(keyOf(own)) ?? []).filter((name) => wordsOf(name).join(' ') !== typed)]);
    at += length;
  }
  const telling = terms.filter(([typed = '']) => !isCommon(typed));
  const needed = telling.filter(([typed = '']) => !ASKING.has(typed));
  return needed.length > 0 ? needed : telling;
}

/** Words that leave a row's label the same thing. */
const QUALIFYING = /\b(amounts|net|gross|of which|at amorti[sz]ed cost|end of period|period[- ]end)\b/gi;

/** How many words of a text say something. Marks and units in brackets do not. */
export function tellingWords(text: string): number {
  return wordsOf(text.replace(QUALIFYING, ' ').replace(/\([^)]*\)|[^\p{L}\d\s-]/gu, ' ')).filter(
    (word) => !isCommon(word) && !ASKING.has(word),
  ).length;
}

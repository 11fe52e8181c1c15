// The figures that most tests need, and the words and XBRL concepts under which reports give them.

export interface Definition {
  id: string;
  /** The id by which formulas and pathways know it, where that differs. */
  key?: string;
  name: string;
  of?: 'bank' | 'company';
  /** The whole of a row's label, in lower case and without brackets or a leading "total". */
  row: RegExp;
  /** Words that the column, the section or the row must have, for a table that gives several measures. */
  measure?: RegExp;
  /** Without their prefix, the best first. */
  concepts?: string[];
  /** A flow is counted over a period. Where a report gives two, `longest` is its year to date. */
  flow?: 'longest' | 'shortest';
  /** It may be negative. Any other is kept as its size. */
  isSigned?: true;
  isShare?: true;
  /** The statement that it is at home in. */
  home?: RegExp;
  /** The most that it can be, as a share of total assets. */
  atMost?: number;
}

const whole = (...wordings: string[]): RegExp => new RegExp(`^(?:${wordings.join('|')})$`);

export const BALANCE_SHEET = /balance sheets?|statements? of (?:consolidated )?(?:financial )?(?:condition|position)/i;
export const INCOME_STATEMENT =
  /income statements?|statements? of (?:consolidated )?(?:income|operations|earnings|profit or loss|\(?loss\)?)|profit and loss account/i;

const SECURITIES = '(?:(?:investment |debt )*(?:securities|investments) )';
const securities = (kind: string): RegExp =>
  whole(`${SECURITIES}?${kind}(?: (?:investment |debt )*(?:securities|investments))?(?: at .*| net.*)?`);
const [HELD, FOR_SALE] = [securities('(?:held to maturity|htm)'), securities('(?:available for sale|afs)')];
const COST = /amorti[sz]ed cost/i;
const FAIR_VALUE = /(?:fair|market) value/i;
const OWNERS = '(?:share|stock)(?:holder|owner)s?';
const CET1 = '(?:common equity tier (?:1|i|one)|tier (?:1|i) common(?: equity)?|cet ?1)(?: risk based)?';
const RISK_WEIGHTED = '(?: to risk weighted assets)?';
const RESULT = '(?:income|profit|earnings|loss|result)(?: or loss| loss| income)?';

export const DEFINITIONS: Definition[] = [
  {
    id: 'total_assets',
    name: 'Total assets',
    row: whole('total assets', 'balance sheet total'),
    concepts: ['Assets'],
    home: BALANCE_SHEET,
  },
  {
    id: 'equity',
    name: 'Equity',
    row: whole(
      `(?:${OWNERS} )?(?:equity|funds)(?: deficit)?`,
      `${OWNERS} deficit(?: equity)?`,
      'equity capital',
      'net assets',
    ),
    concepts: [
      'StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest',
      'Equity',
      'StockholdersEquity',
    ],
    home: BALANCE_SHEET,
    isSigned: true,
    atMost: 1,
  },
  {
    id: 'cash',
    name: 'Cash and cash equivalents',
    row: whole(
      'cash and (?:cash )?equivalents(?: at (?:the )?end of (?:the )?(?:year|period)| end of (?:year|period)| ending)?',
      'cash and (?:cash )?balances (?:at|with) central banks.*',
      'cash on hand and .*',
      'cash reserves?',
      'cash at bank and in hand',
    ),
    concepts: ['CashAndCashEquivalentsAtCarryingValue', 'CashAndCashEquivalents', 'CashAndBankBalancesAtCentralBanks'],
    home: BALANCE_SHEET,
    atMost: 1,
  },
  {
    id: 'net_income',
    name: 'Net income',
    row: whole(
      `(?:net|consolidated|consolidated net|group) ${RESULT}(?: for the (?:financial )?(?:year|period))?`,
      `${RESULT} (?:for the (?:financial )?(?:year|period)|after tax(?:ation)?)`,
    ),
    concepts: ['ProfitLoss', 'NetIncomeLoss'],
    home: INCOME_STATEMENT,
    flow: 'longest',
    isSigned: true,
  },
  {
    id: 'total_deposits',
    key: 'deposits',
    name: 'Deposits',
    of: 'bank',
    row: whole(
      'deposits',
      'customer (?:deposits|accounts)',
      '(?:deposits from|(?:amounts )?(?:due|owed) to) customers',
    ),
    concepts: ['Deposits', 'DepositsFromCustomers'],
    home: BALANCE_SHEET,
    atMost: 1,
  },
  {
    id: 'uninsured_deposits',
    key: 'uninsured',
    name: 'Uninsured deposits',
    of: 'bank',
    row: whole(
      '(?:estimated )?(?:total )?uninsured deposits(?: estimated)?',
      'deposits (?:in excess of|above|exceeding) (?:the )?(?:fdic )?insur\\w+ limits?',
    ),
    concepts: ['DepositLiabilitiesUninsured'],
    atMost: 1,
  },
  {
    id: 'loans',
    name: 'Loans',
    of: 'bank',
    row: whole(
      '(?:gross )?loans(?: and leases)?(?: receivable| held for investment)?(?: gross| net of (?:unearned|deferred) .*)?',
      'loans(?: and advances)? to customers',
    ),
    concepts: [
      'FinancingReceivableExcludingAccruedInterestBeforeAllowanceForCreditLoss',
      'LoansAndAdvancesToCustomers',
    ],
    home: BALANCE_SHEET,
    atMost: 1,
  },
  {
    id: 'htm_amortised_cost',
    name: 'Amortised cost of securities held to maturity',
    of: 'bank',
    row: HELD,
    measure: COST,
    concepts: [
      'DebtSecuritiesHeldToMaturityExcludingAccruedInterestBeforeAllowanceForCreditLoss',
      'HeldToMaturitySecurities',
    ],
    atMost: 1,
  },
  {
    id: 'htm_fair_value',
    name: 'Fair value of securities held to maturity',
    of: 'bank',
    row: HELD,
    measure: FAIR_VALUE,
    concepts: ['HeldToMaturitySecuritiesFairValue'],
    atMost: 1,
  },
  {
    id: 'afs_amortised_cost',
    name: 'Amortised cost of securities available for sale',
    of: 'bank',
    row: FOR_SALE,
    measure: COST,
    concepts: ['AvailableForSaleDebtSecuritiesAmortizedCostBasis'],
    atMost: 1,
  },
  {
    id: 'afs_fair_value',
    name: 'Fair value of securities available for sale',
    of: 'bank',
    row: FOR_SALE,
    measure: new RegExp(`${FAIR_VALUE.source}|${BALANCE_SHEET.source}`, 'i'),
    concepts: ['AvailableForSaleSecuritiesDebtSecurities'],
    home: BALANCE_SHEET,
    atMost: 1,
  },
  {
    id: 'cet1_capital',
    key: 'cet1',
    name: 'CET1 capital',
    of: 'bank',
    row: whole(`${CET1}(?: capital)?(?: ratio)?${RISK_WEIGHTED}`),
    concepts: ['CommonEquityTierOneCapital'],
    atMost: 0.5,
  },
  {
    id: 'cet1_ratio',
    name: 'CET1 ratio',
    of: 'bank',
    row: whole(`${CET1}(?: capital)?(?: ratio)?${RISK_WEIGHTED}`),
    isShare: true,
  },
  {
    id: 'rwa',
    name: 'Risk-weighted assets',
    of: 'bank',
    row: whole('(?:net )?risk weighted (?:assets|exposure amounts?)', 'risk exposure amount', 'rwas?'),
    concepts: ['RiskWeightedAssets'],
    atMost: 1.5,
  },
  {
    id: 'hqla',
    name: 'High-quality liquid assets',
    of: 'bank',
    row: whole('(?:eligible )?(?:high quality liquid assets|hqla)'),
    atMost: 1,
  },
  { id: 'outflows', name: 'Net cash outflows', of: 'bank', row: whole('net (?:cash|liquidity) outflows?'), atMost: 1 },
  {
    id: 'nii',
    name: 'Net interest income',
    of: 'bank',
    row: whole('net interest income(?: before provision.*)?'),
    concepts: ['InterestIncomeExpenseNet', 'InterestRevenueExpense'],
    home: INCOME_STATEMENT,
    flow: 'shortest',
  },
  {
    id: 'provision',
    name: 'Provision for credit losses',
    of: 'bank',
    row: whole('provision (?:for|credit for) (?:credit|loan|loan and lease) losses'),
    concepts: ['ProvisionForLoanLeaseAndOtherLosses', 'ProvisionForLoanLossesExpensed'],
    home: INCOME_STATEMENT,
    flow: 'shortest',
    isSigned: true,
  },
  {
    id: 'revenue',
    name: 'Revenue',
    of: 'company',
    row: whole('(?:net |operating )?(?:revenues?|sales|turnover)(?: net)?'),
    concepts: [
      'Revenues',
      'Revenue',
      'RevenueFromContractWithCustomerExcludingAssessedTax',
      'RevenueFromContractsWithCustomers',
      'RevenueFromContractWithCustomerIncludingAssessedTax',
    ],
    home: INCOME_STATEMENT,
    flow: 'longest',
  },
  {
    id: 'cost_of_sales',
    name: 'Cost of sales',
    of: 'company',
    row: whole('costs? of (?:sales|revenues?|goods sold)'),
    concepts: ['CostOfRevenue', 'CostOfSales', 'CostOfGoodsAndServicesSold'],
    home: INCOME_STATEMENT,
    flow: 'longest',
  },
  {
    id: 'operating_profit',
    name: 'Operating profit',
    of: 'company',
    row: whole(`operating ${RESULT}`, `${RESULT} from operations`, 'ebit'),
    concepts: ['OperatingIncomeLoss', 'ProfitLossFromOperatingActivities'],
    home: INCOME_STATEMENT,
    flow: 'longest',
    isSigned: true,
  },
  { id: 'ebitda', name: 'EBITDA', of: 'company', row: whole('ebitda'), flow: 'longest', isSigned: true },
  {
    id: 'debt',
    name: 'Borrowings',
    of: 'company',
    row: whole('total (?:debt|borrowings)', '(?:loans and )?borrowings', 'gross debt'),
    concepts: ['Borrowings', 'DebtLongtermAndShorttermCombinedAmount'],
    atMost: 10,
  },
];

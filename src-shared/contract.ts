// Every request that the window or the command line can make. Inputs are parsed at the door; both use one handler map.
import { z } from 'zod';
import { type RosterAgent, agentIdSchema, agentSchema } from './agent';
import type { CalibrationReport } from './calibration';
import type { ReadyMade } from './arithmetic/ready-made';
import type { TestResult } from './arithmetic/stress';
import { type Case, type DimensionSet, caseSchema, figureSchema, lookForSchema, profileSchema } from './case';
import type { Excerpt, Passage } from './document';
import { EXAMPLES, type Evaluation } from './evaluation';
import type { DimensionEvidence, SearchMatch } from './evidence';
import type { FigureCheck } from './figures/verify';
import {
  CHAT_TEMPLATE_NAMES,
  DEFAULT_PROVIDER,
  type InstalledModel,
  type Provider,
  type ProviderFacts,
  QUANTIZATIONS,
  modelChoiceSchema,
  providerSchema,
} from './model';
import type { ModelAdvice } from './model-advice';
import { passIdSchema } from './passes';
import { type QuarterResponses, quarterRequests } from './quarter/contract';
import { type RegisterResponses, registerRequests } from './register/contract';
import type { Comparison } from './run/compare';
import { type Call, type Transcript, decisionSchema, resultSchema } from './run/entries';
import { type ExportPreview, type ImportResult, type Verification, contentsSchema } from './run/file';
import type { OutcomeUse } from './review/outcomes';
import { dueSchema, noteContentSchema, paperSubjectSchema, wordsSchema as words } from './review/review-entries';
import { type KnownKey, hashSchema } from './run/signature';
import type { RunView } from './run/view';
import type { BacktestResult } from './scoring';
import { type DataStatus, type Restored, newPassphraseSchema } from './storage';
import {
  type Check,
  type Entity,
  type LedgerLine,
  type RunPreview,
  type RunSummary,
  type Settings,
  type SetupOffer,
  type StoredCase,
  type TimeForecast,
  caseBodySchema,
  markSchema,
  runOptionsSchema,
  settingsSchema,
} from './workspace';
import { type PathwayResponses, pathwayRequests } from './pathways/contract';
import type { FigureRow } from './figures/rows';
import type { FoundFigures } from './evidence';
import type { Dependents } from './quarter/dependents';
import type { Screen } from './screen/flag';
import { type WhatIfResponses, whatIfRequests } from './what-if/contract';
import { type PortfolioResponses, portfolioRequests } from './portfolio/contract';
import type { ReadingEvaluation, ReadingResult } from './reading-test';
import type { RecordedDispute } from './recorded-dispute';

const none = z.object({});
const id = z.string().min(1);
const byId = z.object({ id });
const byFile = z.object({ file: z.string().min(1) });
const ofRun = z.object({ run: id });
const ofDimension = ofRun.extend({ dimension: id });
const ofDocument = z.object({ hash: id });
const passphrase = z.string().min(1).optional();
/** The number of a signed version, and one of its signers where two versions have that number. */
const version = { signed: z.int().positive().optional(), signedBy: words.optional() };
const signer = z.object({ name: z.string(), key: hashSchema });
const ofKey = z.object({ provider: providerSchema.default('anthropic') });
/** Names the dimension to probe. */
const probe = z.object({ probe: id });
/** A stored case, or the case of a stored run. */
const storedSource = z.union([z.object({ case: id }), z.object({ again: id })]);
const onServer = z.object({ host: z.string().optional() });

export const requestSchemas = {
  'setup.check': onServer,
  'settings.get': none,
  'settings.set': settingsSchema,
  'key.status': ofKey,
  'key.set': ofKey.extend({ key: z.string().trim().min(1).nullable() }),
  'ledger.list': none,
  'drafts.get': z.object({ key: id }),
  'drafts.set': z.object({ key: id, entity: id.nullable(), run: id.nullable(), text: z.string().nullable() }),

  'models.list': onServer.extend({ provider: providerSchema.default(DEFAULT_PROVIDER) }),
  'models.pull': onServer.extend({ name: words }),
  'models.add': onServer.extend({
    source: words,
    name: words.optional(),
    template: z.enum(CHAT_TEMPLATE_NAMES).optional(),
    quantize: z.enum(QUANTIZATIONS).optional(),
  }),
  'models.providers': none,
  'models.offer': none,
  'models.fetchOllama': none,
  'models.advice': onServer,
  'models.readings': none,
  /** With `draft`, the cases' own pathways are set aside. */
  'models.evaluate': z.object({
    examples: z.array(words).min(1),
    options: runOptionsSchema,
    draft: z.boolean().default(false),
  }),
  'models.evaluateReading': z.object({
    /** Without one, it is the short test. */
    folder: words.optional(),
    sample: z.int().min(1).max(100_000).default(60),
    options: runOptionsSchema,
  }),

  'agents.list': none,
  'agents.save': z.object({ agent: agentSchema, isNew: z.boolean() }),
  'agents.configure': z.object({ id: agentIdSchema, enabled: z.boolean(), model: modelChoiceSchema.nullable() }),
  'agents.reset': byId,

  'entities.list': none,
  'entities.save': profileSchema.extend({ id: id.optional(), as_of: z.iso.date('must be a date').nullish() }),
  'entities.ofTerminal': none,
  'entities.fromRun': ofRun,
  'entities.outcomes': byId,
  'entities.copy': byId,
  'entities.delete': byId,
  'entities.consent': byId.extend({ destination: words, allowed: z.boolean() }),
  'documents.add': z.object({ entity: id, files: z.array(words) }),
  'documents.dismiss': z.object({ entity: id, notice: z.string() }),
  'documents.remove': ofDocument.extend({ entity: id }),
  'documents.mark': ofDocument.extend({ entity: id, index: z.int().nonnegative(), mark: markSchema.nullable() }),
  'documents.readAgain': z.object({ entity: id }),
  /** With `reader`, none unless that version of the reader made them. */
  'documents.excerpts': ofDocument.extend({ reader: z.int().optional() }),
  'documents.bytes': ofDocument,
  'documents.read': byFile,

  'cases.list': none,
  'cases.save': z.object({ id: id.optional(), entity: id, body: caseBodySchema }),
  'cases.delete': byId,
  'cases.import': byFile,
  'cases.recordedDispute': none,
  'cases.example': z.object({ example: z.enum(EXAMPLES) }),
  'cases.dimensionSets': none,
  'cases.readyMade': none,

  'evidence.ofFile': byFile,
  'evidence.ofDimensions': z.object({ entity: id, dimensions: caseSchema.shape.dimensions }),
  'evidence.search': z.object({ entity: id, phrases: z.array(lookForSchema.element).max(100), stating: z.boolean() }),
  'evidence.propose': z.object({ entity: id, name: words, statement: words }),
  'screen.ofFile': byFile.extend({ options: runOptionsSchema }),
  'screen.ofEntity': z.object({ entity: id, options: runOptionsSchema }),
  'figures.check': z.object({ entity: id }),
  'figures.save': z.object({ entity: id, figure: figureSchema, replaces: id.optional() }),
  'figures.usual': z.object({ entity: id }),
  'figures.confirm': z.object({ entity: id, figures: z.array(figureSchema) }),
  /** Without a label, the usual ones. */
  'figures.ofFile': byFile.extend({ label: words.optional() }),
  'figures.remove': z.object({ entity: id, id }),
  'stress.ofFile': byFile.extend({ settings: z.array(z.object({ id, value: words })).default([]) }),

  'runs.preview': z.object({ source: storedSource, options: runOptionsSchema }),
  'runs.start': z.object({
    source: z.union([storedSource, byFile]),
    options: runOptionsSchema,
    after: id.optional(),
  }),
  'runs.continue': ofRun.extend({
    scope: z.union([z.enum(['all', 'sensitivity', 'commentary']), passIdSchema, probe]),
    ...runOptionsSchema.pick({ repeats: true, deadline: true, allowRemote: true, allowRemotePlanner: true }).shape,
  }),
  'runs.forecast': ofRun.extend({
    work: z.union([z.literal('sensitivity'), probe, runOptionsSchema.shape.repeats.unwrap()]),
  }),
  'runs.destinations': ofRun,
  'runs.wait': ofRun,
  'runs.cancel': ofRun,
  'runs.list': z.object({ entity: id.optional() }),
  'runs.get': ofRun.extend({ revision: id.optional() }),
  'runs.passages': ofRun,
  'runs.calls': ofRun,
  'runs.transcript': ofRun.extend({ call: id }),
  'runs.dependents': ofRun,
  'runs.delete': ofRun,

  'outcomes.record': ofDimension.extend({
    result: resultSchema,
    author: z.string().optional(),
    note: z.string().default(''),
  }),
  'outcomes.uses': ofRun,
  'vetoes.rule': ofDimension.extend({
    revision: id.optional(),
    decision: decisionSchema,
    author: words,
    reason: words,
  }),
  'calibration.get': none,
  'calibration.backtest': byFile,

  'review.note': ofRun.extend({ revision: id.optional(), author: words, content: noteContentSchema }),
  'review.amend': ofRun.extend({ note: id, author: words, text: words.nullable() }),
  'review.settle': ofDimension.extend({ revision: id.optional(), author: words, settled: z.boolean() }),
  'review.action': ofRun.extend({
    action: id,
    author: words,
    text: words,
    owner: words,
    due: dueSchema,
    closed: z.boolean(),
  }),
  'review.paperText': ofRun.extend({
    revision: id.optional(),
    author: words,
    subject: paperSubjectSchema,
    text: words.nullable(),
  }),
  /** Of the edits that conflict in a field, keeps one. */
  'review.choose': ofRun.extend({ field: id, edit: id, author: words }),
  /** `seen` is the time of the version that the signer was looking at. */
  'review.signOff': ofRun.extend({ author: words, seen: z.string().optional() }),

  'exchange.paper': ofRun.extend(version),
  'exchange.preview': ofRun.extend({ contents: contentsSchema }),
  'exchange.arrivedEncrypted': ofRun,
  'exchange.export': ofRun.extend({
    ...byFile.shape,
    contents: contentsSchema.optional(),
    passphrase: newPassphraseSchema.optional(),
    /** Needed to export with no passphrase a run that arrived with one. */
    plain: z.boolean().default(false),
    digest: z.string().optional(),
    ...version,
  }),
  'exchange.verify': byFile.extend({ passphrase }),
  'exchange.import': byFile.extend({ passphrase, dryRun: z.boolean().default(false), yes: z.boolean().default(false) }),
  'exchange.example': none,
  'exchange.compare': z.object({ before: id, after: id }),

  ...pathwayRequests,
  ...whatIfRequests,
  ...portfolioRequests,
  'validation.export': byFile,
  ...registerRequests,
  ...quarterRequests,

  'signers.list': none,
  'signers.accept': signer,
  'signers.forget': signer,

  'data.status': none,
  'data.check': none,
  /** With `replace`, an earlier back-up is overwritten even if it holds runs that this database lacks. */
  'data.backup': byFile.extend({ replace: z.boolean().default(false) }),
  'data.restore': z.object({ file: byFile.shape.file.nullable(), passphrase }),
  'data.encrypt': z.object({ passphrase: newPassphraseSchema, useKeychain: z.boolean() }),
  'data.decrypt': z.object({ passphrase: z.string() }),
  'data.unlock': z.object({ passphrase: z.string() }),
};

export interface Responses
  extends PathwayResponses, WhatIfResponses, PortfolioResponses, RegisterResponses, QuarterResponses {
  'setup.check': Check[];
  'settings.get': Settings;
  'settings.set': void;
  'key.status': { source: 'keychain' | 'memory' | 'environment' | null; keyring: boolean };
  'key.set': void;
  'ledger.list': LedgerLine[];
  'drafts.get': string | null;
  'drafts.set': void;

  'models.list': InstalledModel[];
  'models.pull': { name: string };
  'models.add': { name: string };
  'models.providers': (ProviderFacts & { name: Provider })[];
  'models.offer': SetupOffer | null;
  'models.fetchOllama': void;
  'models.advice': ModelAdvice[];
  'models.readings': ReadingResult[];
  'models.evaluate': Evaluation;
  'models.evaluateReading': ReadingEvaluation;

  'agents.list': RosterAgent[];
  'agents.save': void;
  'agents.configure': void;
  'agents.reset': void;

  'entities.list': Entity[];
  'entities.save': string;
  /** The entities that only runs from case files name, each with its latest run. */
  'entities.ofTerminal': { name: string; run: string }[];
  'entities.fromRun': string;
  /** How many dimensions of its runs have an outcome. */
  'entities.outcomes': number;
  'entities.copy': string;
  'entities.delete': void;
  'entities.consent': void;
  /** Why any file was left out. */
  'documents.add': string[];
  'documents.dismiss': void;
  'documents.remove': void;
  'documents.mark': void;
  'documents.readAgain': void;
  /** Null when the document is not on this machine. */
  'documents.excerpts': Excerpt[] | null;
  'documents.bytes': Uint8Array | null;
  'documents.read': { summary: string; passages: Passage[]; warnings: string[] };

  'cases.list': StoredCase[];
  'cases.save': string;
  'cases.delete': void;
  'cases.import': { id: string; refusals: string[] };
  'cases.recordedDispute': RecordedDispute;
  'cases.example': { id: string; refusals: string[] };
  'cases.dimensionSets': DimensionSet[];
  'cases.readyMade': ReadyMade;

  'evidence.ofFile': { case: Case; dimensions: DimensionEvidence[] };
  'evidence.ofDimensions': DimensionEvidence[];
  /** For each phrase, best first. */
  'evidence.search': SearchMatch[][];
  'evidence.propose': string[];
  'screen.ofFile': Screen;
  'screen.ofEntity': Screen;
  'figures.check': FigureCheck[];
  'figures.save': void;
  'figures.usual': FoundFigures | null;
  'figures.confirm': void;
  'figures.ofFile': FigureRow[];
  'figures.remove': void;
  'stress.ofFile': { case: Case; figures: FigureCheck[]; tests: TestResult[] };

  'runs.preview': RunPreview;
  /** The run's id, as soon as its inputs are frozen. */
  'runs.start': string;
  'runs.continue': string;
  'runs.forecast': TimeForecast;
  'runs.destinations': RunPreview['destinations'];
  'runs.wait': RunView;
  'runs.cancel': void;
  'runs.list': RunSummary[];
  'runs.get': RunView;
  'runs.passages': Passage[];
  'runs.calls': Call[];
  'runs.transcript': Transcript | null;
  'runs.dependents': Dependents;
  /** The whole id. */
  'runs.delete': string;

  'outcomes.record': RunView;
  'outcomes.uses': OutcomeUse[];
  'vetoes.rule': RunView;
  'calibration.get': CalibrationReport;
  'calibration.backtest': BacktestResult;

  /** The note's id. */
  'review.note': string;
  'review.amend': void;
  'review.settle': void;
  'review.action': void;
  'review.paperText': void;
  'review.choose': void;
  'review.signOff': RunView;

  /** The PDF. */
  'exchange.paper': Uint8Array;
  'exchange.preview': ExportPreview;
  'exchange.arrivedEncrypted': boolean;
  'exchange.export': { file: string; bytes: number };
  /** Null when the file is encrypted and no passphrase was given. */
  'exchange.import': ImportResult | null;
  'exchange.verify': Verification;
  'exchange.example': ImportResult;
  'exchange.compare': Comparison;

  'validation.export': { file: string; bytes: number };

  'signers.list': { own: { key: string; held: 'keychain' | 'file' }; known: KnownKey[] };
  'signers.accept': void;
  'signers.forget': void;

  'data.status': DataStatus;
  'data.check': Check;
  'data.backup': { encrypted: boolean };
  /** Null when the back-up is encrypted with another key and no passphrase was given. */
  'data.restore': Restored | null;
  'data.encrypt': { in_keychain: boolean };
  'data.decrypt': { still_encrypted: string[] };
  'data.unlock': void;
}

export type RequestName = keyof typeof requestSchemas;
export type RequestInput<Name extends RequestName> = z.input<(typeof requestSchemas)[Name]>;
export type ParsedInput<Name extends RequestName> = z.output<(typeof requestSchemas)[Name]>;

// The firms in a folder: one for each document, and one for each subfolder.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { sentenceCase, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';

/** What a system, an open program or this app leaves beside documents. */
const NO_DOCUMENT = /^(\.|~\$|__MACOSX$|(thumbs\.db|desktop\.ini)$)|\.(ya?ml|json|dissensus|tmp|lnk)$/i;

/** Words of a file's name that say which report it is, and not whose. */
const OF_THE_REPORT =
  /(?<![\p{L}\d])((fy ?)?(q[1-4]|h[12])? ?(19|20)\d\d(( ?[01]\d ?[0-3]\d)| ?(q[1-4]|h[12]))?|fy ?\d\d|q[1-4]|h[12]|(form )?(10 ?[kq]|20 ?f)|(annual|interim|quarterly|half year)( report)?|report|accounts)(?![\p{L}\d])/giu;

export interface FolderFirm {
  /** Without its report's period, so that next quarter's file finds the same firm. */
  name: string;
  /** The same, even where two files share it. */
  shortName: string;
  source: string;
}

function isFolder(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function entriesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !NO_DOCUMENT.test(name))
    .toSorted()
    .map((name) => path.join(folder, name));
}

export function documentsAt(source: string): string[] {
  if (!isFolder(source)) return [source];
  return readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => !file.split(path.sep).some((name) => NO_DOCUMENT.test(name)))
    .toSorted()
    .map((file) => path.join(source, file))
    .filter((file) => !isFolder(file));
}

/** From the shortest to the whole of the file's name. */
function namesFor(source: string): string[] {
  const whole = path.basename(source).normalize();
  const stem = isFolder(source) ? whole : path.parse(whole).name;
  const spaced = stem.replace(/[\s_]+/g, ' ');
  const short = (/\s/.test(stem) ? spaced.replace(/(?<=\d)-|-(?=\d)/g, ' ') : spaced.replaceAll('-', ' '))
    .replace(OF_THE_REPORT, '')
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,–-]+|[\s,–-]+$/g, '');
  return [sentenceCase(short) || stem, stem, whole];
}

export function realFolder(folder: string): string {
  if (!isFolder(folder)) throw new Refusal(`${folder} is not a folder.`);
  return realpathSync(folder);
}

export function firmsIn(folder: string): FolderFirm[] {
  const sources = entriesIn(folder);
  if (sources.length === 0) throw new Refusal(`${path.basename(folder)} holds no document and no subfolder.`);
  if (sources.length > LIMITS.firmsPerPortfolio)
    throw new Refusal(
      `${path.basename(folder)} holds ${thousands(sources.length)} firms, and a portfolio can have at most ${thousands(LIMITS.firmsPerPortfolio)}.`,
    );
  const named = sources.map((source) => ({ source, names: namesFor(source) }));
  const alike = [0, 1].map((level) => Map.groupBy(named, ({ names }) => names[level]?.toLowerCase()));
  return named.map(({ source, names }) => ({
    source,
    shortName: names[0] ?? source,
    name: names.find((name, level) => (alike[level]?.get(name.toLowerCase())?.length ?? 1) === 1) ?? source,
  }));
}

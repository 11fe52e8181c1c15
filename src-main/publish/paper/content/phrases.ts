// Wording that several parts of the paper, or the paper and the spreadsheets, have in common.
import { listed, sentenceCase } from '@shared/format';
import { PASS_NAMES, type PassId } from '@shared/passes';
import type { Evidence } from '@shared/quotes/evidence';
import type { WorkState } from '@shared/run/progress';
import { type Note, wordingsOf } from '@shared/review/review';
import type { RunView } from '@shared/run/view';
import { quoteCheckInWords } from '@shared/run/wording';
import { type Words, bold, paragraph, present, quiet } from '../blocks';
import type { Paragraph } from '@shared/review/paper';
import { nameOr, whole } from './whole';

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function day(iso: string): string {
  return days.format(new Date(iso));
}

/** The moment that the paper speaks from, so that a signed one does not change as time passes. */
export function dateOf({ version }: RunView): string {
  return version.signed_by[0]?.at ?? version.at;
}

export function agentName({ agents }: RunView, id: string): string {
  return agents.find((agent) => agent.id === id)?.name ?? id;
}

/** Many names have an "and" of their own, so semicolons part them. */
export function agentNames(run: RunView, ids: string[]): string {
  return ids.map((id) => agentName(run, id)).join('; ');
}

/** Code lists agents by their ids in some sentences that a run keeps. This puts their names in that list's place. */
export function withNames(run: RunView, sentence: string, ids: string[]): string {
  if (ids.length === 0) return sentence;
  const names = ids.length > 2 && ids.length === run.agents.length ? 'every agent' : agentNames(run, ids);
  return sentence.replace(new RegExp(String.raw`\b${RegExp.escape(listed(ids))}\b`), () => names);
}

export function stateInWords(state: WorkState): string {
  return state === 'waiting' || state === 'running' ? 'not finished' : sentenceCase(state).toLowerCase();
}

/** Why a pass has written nothing on some point. */
export function silenceOf(run: RunView, id: PassId): string {
  const state = run.passes.find((pass) => pass.id === id)?.state ?? 'waiting';
  const verb = { done: 'gave none', failed: 'failed', timed_out: 'timed out', cancelled: 'was cancelled' };
  return `the ${PASS_NAMES[id]} pass ${state === 'waiting' || state === 'running' ? 'has not finished' : verb[state]}`;
}

export function daysInWords({ from_day, to_day }: { from_day: number; to_day: number }): string {
  return `days ${from_day} to ${to_day}`;
}

/** A quotation that was not found has no place: the model only claimed one. */
export function placeInWords({ verified, where, passage }: Evidence): string {
  if (verified) return `: ${where ?? passage}`;
  return where ? ` (attributed to ${where})` : ' (attributed to a passage that the model was not shown)';
}

export function quotation(evidence: Evidence): Paragraph[] {
  const { quote, verified, nearest } = evidence;
  const verdict = bold(
    `${verified ? '✓' : '✗'}\u00a0${quoteCheckInWords(evidence)}`,
    verified ? 'verified' : 'warning',
  );
  return present([
    paragraph([{ text: `“${quote}” `, italic: true }, verdict, quiet(placeInWords(evidence))]),
    evidence.ratios && paragraph(quiet(`Worked out by code: ${evidence.ratios.join(' ')}`)),
    nearest && paragraph(quiet(`Nearest real words (${nearest.where}): “${nearest.text.replace(/\s+/g, ' ')}”`)),
  ]);
}

/** What a reader must know about a note besides its words. */
export function editRemarksOf({ author, earlier_revision, versions, history, withdrawn }: Note): string[] {
  const byAuthor = history.length > 1 && versions.every((version) => version.author === author);
  return present([
    earlier_revision && 'on another revision of the map',
    versions.length > 1 ? 'has conflicting edits' : byAuthor && !withdrawn && 'edited',
  ]);
}

/** What other people made of a note, under their own names. It follows the author's words. */
export function editsInWords(note: Note, ems: number): Words {
  return wordingsOf(note).edits.map(({ label, text }) => [
    bold(
      ` ${nameOr(label, 30, text === null ? 'Withdrawn by a reviewer' : 'Edited by a reviewer')}${text === null ? '.' : ': '}`,
    ),
    text && whole(text, ems, 'review'),
  ]);
}

export function noteInWords(note: Note, ems: number): Words {
  return [whole(wordingsOf(note).own, ems, 'review'), editsInWords(note, ems)];
}

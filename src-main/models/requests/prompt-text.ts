// How text that we did not write enters a prompt, and how much room it takes.
import type { Passage } from '@shared/document';

/** Disarms chat control strings and imitations of our own markers, and leaves the words readable. */
export function neutralise(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Cc}]/gu, (character) => (/\s/.test(character) ? character : ''))
    .replace(/<(?=\s*[|｜/]|[^\s\d=$€£.])/g, '‹')
    .replace(/[[［](\s*p\s*\d+\s*)[\]］]/gi, '($1)')
    .replace(/\[(\/?(?:[A-Z]+_[A-Z_]+|INST|THINK|ARGS|IMG|[gs]?MASK|PREFIX|MIDDLE|SUFFIX))\]/g, '($1)')
    .replace(/\b(Agent|Pass|Step):/g, '$1 :');
}

/** On one line, data cannot begin a line of ours. */
export function inline(text: string): string {
  return neutralise(text).replace(/\s+/g, ' ').trim();
}

export function passageLine({ id, text, where, form }: Passage): string {
  const body = form === 'table' ? text.split('\n').map(inline).join('\n  ') : inline(text);
  return `[${id}] ${body}\n  (from ${inline(where)})`;
}

/**
 * Ollama cannot count tokens without running the model, so this errs high: every digit and mark is a token, as is
 * every five letters of a word. The probe then scales it to the model.
 */
export function estimateTokens(text: string): number {
  return (
    text
      .match(/[A-Z]?[a-z]{1,5}|[A-Z]{1,2}| ?\n| (?=\d)|\S/gu)
      ?.reduce((total, piece) => total + pieceTokens(piece), 0) ?? 0
  );
}

function pieceTokens(piece: string): number {
  const code = piece.codePointAt(0) ?? 0;
  return code < 0x800 || (code >= 0x2000 && code < 0x2100) ? 1 : 2;
}

export function passageTokens(passage: Passage): number {
  return estimateTokens(passageLine(passage)) + 1;
}

export interface Prompt {
  system: string;
  user: string;
}

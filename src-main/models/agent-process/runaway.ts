const LOOP_WINDOW = 1200;
const LONGEST_PHRASE = 300;
/** Far above any tokenizer's average, so that it only stops a server that ignores the token cap. */
const CHARACTERS_PER_TOKEN = 16;

/** Why a reply should be stopped before it ends, or null. On a laptop, a loop left to its cap costs minutes. */
export function runawayCause(text: string, replyTokens: number): string | null {
  if (text.length > replyTokens * CHARACTERS_PER_TOKEN) return 'The reply ran past its length cap and was cut off';
  if (text.length < LOOP_WINDOW) return null;
  const tail = text.slice(-LOOP_WINDOW);
  const period = tail.indexOf(tail.slice(0, LONGEST_PHRASE), 1);
  const loops = period > 0 && period <= LONGEST_PHRASE && tail.slice(period) === tail.slice(0, -period);
  return loops ? 'The reply repeated one phrase without end and was cut off' : null;
}

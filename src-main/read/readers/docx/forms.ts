// Ticks and chosen values, in Word's old form fields and in its content controls.
import { attribute, child, childrenNamed, descendants, isTrue, setting, toggle, wholeNumber } from '../office/xml';
import type { XmlElement } from '../office/xml';
import { tickBox } from '../wording';

const NO_ANSWER = '[not filled in]';

/** The answer of a tick box or a list, which its field's first mark holds. */
export function formFieldText(mark: XmlElement): string {
  const [box, list] = [child(mark, 'ffData', 'checkBox'), child(mark, 'ffData', 'ddList')];
  if (box) return ` ${tickBox(toggle(box, 'checked') ?? toggle(box, 'default') ?? false)} `;
  const chosen = wholeNumber(setting(list, 'result') ?? setting(list, 'default')) ?? 0;
  return attribute(childrenNamed(list, 'listEntry')[chosen], 'val') ?? '';
}

/** What a control says where its own text would mislead: a symbol of some font, or a prompt. */
export function controlText(control: XmlElement): string | undefined {
  const box = child(control, 'sdtPr', 'checkbox');
  if (box) return tickBox(isTrue(setting(box, 'checked')));
  return toggle(child(control, 'sdtPr'), 'showingPlcHdr') ? NO_ANSWER : undefined;
}

/** A control around whole paragraphs or cells, with its prompt replaced. */
export function unanswered(control: XmlElement): XmlElement {
  for (const [index, text] of descendants(control, 't').entries()) text.text = index === 0 ? NO_ANSWER : '';
  return control;
}

// Ruling lines.
import { type Box, type Extent, mapped, turning } from './geometry';

/** A level line at height `at`. For an upright one, `at` is across the page and its ends are its top and bottom. */
export interface Rule extends Extent {
  at: number;
}

export interface Rules {
  level: Rule[];
  upright: Rule[];
}

/** Lines are often drawn a cell at a time. */
function joined(rules: Rule[]): Rule[] {
  const whole: Rule[] = [];
  for (const rule of rules.sort((a, b) => Math.round(a.at) - Math.round(b.at) || a.left - b.left)) {
    const last = whole.at(-1);
    if (last && Math.round(last.at) === Math.round(rule.at) && rule.left - last.right < 1.1)
      last.right = Math.max(last.right, rule.right);
    else whole.push(rule);
  }
  return whole;
}

/** The lines as they lie to text at this angle. */
export function rulesAt(boxes: readonly Box[], angle: number): Rules {
  const [level, upright]: [Rule[], Rule[]] = [[], []];
  const matrix = turning(angle);
  for (const box of angle % 90 === 0 ? boxes : []) {
    const { left, top, right, bottom } = mapped(box, matrix);
    if (right - left > 2 * (bottom - top)) level.push({ at: (top + bottom) / 2, left, right });
    else if (bottom - top > 2 * (right - left)) upright.push({ at: (left + right) / 2, left: top, right: bottom });
  }
  return { level: joined(level), upright: joined(upright).filter(({ left, right }) => right - left > 5) };
}

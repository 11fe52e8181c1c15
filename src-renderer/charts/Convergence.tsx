import { unique } from '@shared/collections';
import type { Candidate } from '@shared/passes';
import type { ReactNode } from 'react';

const LINE = 22;
const [LEFT, RIGHT] = [44, 260];

/** Agents on the left, joined to the dependencies that they share on the right. */
export function Convergence({ findings }: { findings: Candidate[] }): ReactNode {
  const agents = unique(findings.flatMap((finding) => finding.agents));
  const height = LINE * Math.max(agents.length, findings.length * 1.5);
  const yOf = (index: number, total: number): number => ((index + 0.5) * height) / total;
  const middle = (LEFT + RIGHT) / 2;
  return (
    <svg className="chart consensus" width="100%" height={height}>
      <title>{findings.map(({ title, agents: own }) => `${title}: ${own.join(', ')}`).join('; ')}</title>
      {agents.map((agent, index) => (
        <text key={agent} x={LEFT - 6} y={yOf(index, agents.length) + 4} textAnchor="end">
          {agent}
        </text>
      ))}
      {findings.map(({ id, title, agents: own }, index) => {
        const to = yOf(index, findings.length);
        const curves = own
          .map((agent) => yOf(agents.indexOf(agent), agents.length))
          .map((from) => `M${LEFT} ${from}C${middle} ${from} ${middle} ${to} ${RIGHT} ${to}`);
        return (
          <g key={id}>
            <path d={curves.join('')} fill="none" stroke="currentColor" opacity={0.6} />
            <circle cx={RIGHT} cy={to} r={5} fill="currentColor" />
            <text x={RIGHT + 11} y={to + 4}>
              {title.length > 60 ? `${title.slice(0, 59)}…` : title}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

import type { ReactNode } from 'react';

interface Props {
  label: string;
  columns: string[];
  /** The first cell of each row names it. */
  rows: ReactNode[][];
}

export function Table({ label, columns, rows }: Props): ReactNode {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

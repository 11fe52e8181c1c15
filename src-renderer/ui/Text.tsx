import type { ReactNode } from 'react';

export function Section({
  title,
  aside,
  level = 2,
  children,
}: {
  title: string;
  aside?: ReactNode;
  level?: 2 | 3;
  children: ReactNode;
}): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <section className="stack section">
      <div className="row">
        <Heading>{title}</Heading>
        {aside && <span className="muted">{aside}</span>}
      </div>
      {children}
    </section>
  );
}

export function Lines({ items, ordered = false }: { items: readonly string[]; ordered?: boolean }): ReactNode {
  const List = ordered ? 'ol' : 'ul';
  return (
    items.length > 0 && (
      <List>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </List>
    )
  );
}

/** A labelled fact. With nothing to say, it is left out. */
export function Fact({ name, children }: { name: string; children: string | null | undefined }): ReactNode {
  return children ? (
    <p>
      <span className="muted">{name}:</span> {children}
    </p>
  ) : null;
}

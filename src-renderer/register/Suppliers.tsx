import type { DocumentInfo } from '@shared/document';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { Section } from '../ui/Text';
import { MappingDialog } from './MappingDialog';

/** An entity's registers, and the tables among its documents that could be mapped to one. */
export function Suppliers({ entity }: { entity: Entity }): ReactNode {
  const [mapping, setMapping] = useState<DocumentInfo>();
  const registers = entity.documents.filter(({ kind }) => kind === 'register');
  const tables = entity.documents.filter(({ kind }) => kind === 'csv' || kind === 'xlsx');
  return (
    <Section title="Suppliers" aside="What do we lose if this provider goes?">
      {registers.length === 0 && (
        <p className="muted">
          Add a DORA register of information to the documents, as a workbook or as the filing’s ZIP. A plain list of
          suppliers in CSV or Excel does too, once you map its columns.
        </p>
      )}
      {registers.map((register) => (
        <div key={register.hash} className="card row spread">
          <div>
            <strong>{register.name}</strong>
            <p className="muted">{register.summary}</p>
          </div>
          <div className="row">
            {register.columns && <button onClick={() => setMapping(register)}>Change its columns…</button>}
            <button
              className="primary"
              onClick={() => go({ screen: 'cases', entity: entity.id, register: register.hash })}
            >
              Open the register
            </button>
          </div>
        </div>
      ))}
      {registers.length > 1 && (
        <p className="notice caution">
          Agents read every register here, and a case that takes a provider away is drawn from the last. If one is out
          of date, remove it from the documents: you can still compare with its file.
        </p>
      )}
      {tables.length > 0 && (
        <div className="row">
          <span className="muted">Map as a supplier list:</span>
          {tables.map((table) => (
            <button key={table.hash} aria-label={`Map ${table.name}`} onClick={() => setMapping(table)}>
              {table.name}…
            </button>
          ))}
        </div>
      )}
      {mapping && <MappingDialog entity={entity.id} document={mapping} onClose={() => setMapping(undefined)} />}
    </Section>
  );
}

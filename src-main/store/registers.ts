import type { DocumentInfo } from '@shared/document';
import { type ListColumns, listColumnsSchema } from '@shared/register/source';
import { z } from 'zod';
import { type Db, selectJson } from './database';

/** The groups of companies in those of the documents that are registers, each with its ultimate parent first. */
export function companyGroups(db: Db, documents: DocumentInfo[]): string[][] {
  const sql = `SELECT value -> '$.computed.group' FROM documents, json_each(excerpts)
    WHERE hash = ? AND value -> '$.computed.group' IS NOT NULL`;
  return documents
    .filter(({ kind }) => kind === 'register')
    .flatMap(({ hash }) => selectJson(db, z.array(z.string()), sql, hash));
}

/** How the stored supplier lists were mapped, the latest first. A mapping is erased with its list. */
export function rememberedMappings(db: Db): ListColumns[] {
  const sql = "SELECT info -> 'columns' FROM documents WHERE info -> 'columns' IS NOT NULL ORDER BY rowid DESC";
  return selectJson(db, listColumnsSchema, sql);
}

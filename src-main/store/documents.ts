import { type DocumentInfo, type Excerpt, documentInfoSchema, excerptSchema } from '@shared/document';
import { z } from 'zod';
import { type Db, selectJson } from './database';

export interface DocumentText {
  info: DocumentInfo;
  excerpts: Excerpt[];
}

export interface LoadedDocument extends DocumentText {
  bytes: Uint8Array;
}

/** A document is stored once. Its first reading stays, because pins and runs point into it. */
export function storeDocument(db: Db, { info, excerpts, bytes }: LoadedDocument): void {
  const insert = db.prepare('INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?)');
  // The name belongs to whoever added the file, and goes when they do.
  insert.run(info.hash, JSON.stringify({ ...info, name: '' }), JSON.stringify(excerpts), bytes);
}

export function documentInfo(db: Db, hash: string): DocumentInfo | undefined {
  return selectJson(db, documentInfoSchema, 'SELECT info FROM documents WHERE hash = ?', hash)[0];
}

export function documentExcerpts(db: Db, hash: string): Excerpt[] | undefined {
  return selectJson(db, z.array(excerptSchema), 'SELECT excerpts FROM documents WHERE hash = ?', hash)[0];
}

export function documentBytes(db: Db, hash: string): Uint8Array | undefined {
  return db.prepare<[string], Uint8Array>('SELECT bytes FROM documents WHERE hash = ?').pluck().get(hash);
}

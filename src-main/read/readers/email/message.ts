export interface Attachment {
  name: string;
  bytes: Uint8Array;
  /** A picture in the message's own text, such as a logo. */
  isInline: boolean;
}

/** What both kinds of message file come to. */
export interface Message {
  /** "From", "Subject" and the like, in the order shown. */
  headers: Record<string, string | undefined>;
  html?: string;
  text?: string;
  attachments: Attachment[];
}

export function addressInWords(name: string | undefined, address: string | undefined): string {
  return name && address && name !== address ? `${name} <${address}>` : name || address || '';
}

export function dateInWords(written: string | undefined): string | undefined {
  const date = new Date(written ?? NaN);
  return Number.isNaN(date.getTime()) ? written : `${date.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

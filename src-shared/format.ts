// Making a formatter costs far more than using one, and so does using one for a small whole number.
let numbers: Intl.NumberFormat | undefined;
let lists: Intl.ListFormat | undefined;

export function thousands(value: number): string {
  if (Number.isInteger(value) && value > 0 && value < 1000) return String(value);
  return (numbers ??= new Intl.NumberFormat('en-GB')).format(value);
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${thousands(amount)} ${amount === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function byteSize(bytes: number): string {
  if (bytes < 1024 ** 2) return `${Math.ceil(bytes / 1024)} kB`;
  return bytes < 1024 ** 3 ? `${Math.round(bytes / 1024 ** 2)} MB` : `${(bytes / 1024 ** 3).toFixed(1)} GB`;
}

export function dateTime(iso: string): string {
  return new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function listed(items: readonly string[]): string {
  return (lists ??= new Intl.ListFormat('en-GB')).format(items);
}

export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

export function asSentence(text: string): string {
  const trimmed = text.trim();
  return trimmed === '' || /[.?!。…]["”’)]?$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** What every reader says of text that it passes over on purpose. */
export const LEFT_OUT = {
  changes: 'It has tracked changes, and was read as if all were accepted.',
  struck: 'Text that is struck through was left out.',
  hidden: 'Hidden text was left out.',
} as const;

export type Omission = keyof typeof LEFT_OUT;

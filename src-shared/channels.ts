/** Apart from the contract, so that the preload script carries no library. */
export const CHANNELS = {
  request: 'dissensus:request',
  cancel: 'dissensus:cancel',
  dialog: 'dissensus:dialog',
  notice: 'dissensus:notice',
} as const;

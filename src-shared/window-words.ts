// Messages are written for the terminal, and some are stored with a run. The window says where its own control is.
const IN_THE_WINDOW: [terminal: string | RegExp, window: string][] = [
  ['add --allow-remote or consent in the window', 'give your consent when you start the run'],
  [
    /: "dissensus pathways CASE --preview" shows every word\. To allow it, add --allow-remote-planner or consent in the window/,
    '. You can read those words, and consent, when you start a run',
  ],
  [' in the window, or "dissensus resume RUN --again"', ''],
  ['Resume, with a longer --deadline if need be', 'Resume, with a longer deadline in Settings if need be'],
  ['Give its real length with --context', 'Give its real length as the context in Settings'],
  ['Name one with --model; "dissensus models" lists them', 'Choose one'],
  ['Get one with "dissensus models pull" or "dissensus models add"', 'Get one in Settings'],
  [/ or with "dissensus models pull [^"]+", or use "dissensus models add FILE"/, ''],
  [/, in the window or with "dissensus models setup"/, ''],
  [/Give its address with --host, such as (\S+), or in Settings/, 'Give its address, such as $1, in Settings'],
  [/ with --host/, ' in Settings'],
  ['Add it again with --template', 'Add it again in Settings, and choose its chat template'],
  ['without --quantize', 'without quantising it'],
  [/: --column \w+=HEADING( --column \w+=HEADING)*/, ', by adding it as a document and mapping its columns'],
  [' (--plain)', ''],
  [', or choose another; --data-dir moves the data folder', ', or choose another'],
  ['"dissensus doctor" says', '“Check the database” in Settings says'],
  [' or with "dissensus restore"', ''],
  [' "dissensus list" shows the stored runs.', ''],
  ['with "dissensus export"', 'with a run’s Export button'],
];

export function forWindow(message: string): string {
  return IN_THE_WINDOW.reduce((text, [terminal, window]) => text.replace(terminal, window), message);
}

/** The stated limits. Input past one is refused at once. */
export const LIMITS = {
  fileBytes: 200 * 1024 ** 2,
  unpackedBytes: 1024 ** 3,
  pagesPerFile: 5000,
  documentsPerEntity: 200,
  dimensionsPerCase: 100,
  parametersPerCase: 20,
  figuresPerEntity: 500,
  factsPerDimension: 20,
  factCharacters: 400,
  formulaCharacters: 1000,
  formulaDepth: 20,
  caseFileBytes: 2 * 1024 ** 2,
  agentFileCharacters: 40_000,
  runFileBytes: 300 * 1024 ** 2,
  agentsPerRun: 50,
  repeats: 20,
} as const;

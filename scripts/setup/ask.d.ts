export function askAtTerminal(question: string, isSecret: boolean): Promise<string | null>;

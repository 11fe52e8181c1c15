/** One request to a stand-in server. */
export interface Call {
  /** An agent's id, or a pass's. */
  who: string;
  isPass: boolean;
  /** Its name, under the method of steps. */
  step?: string;
  /** How many calls it has made, this one included. */
  attempt: number;
  system: string;
  user: string;
  passages: { id: string; text: string }[];
  body: Record<string, unknown>;
}

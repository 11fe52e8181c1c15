// Takes one task through its steps. Each is committed as it ends, and one that has a stored reply is not asked again.
import type { Assessment } from '@shared/assessment';
import type { AssessTask, Call } from '@shared/run/entries';
import { z } from 'zod';
import type { Step, Steps } from '../agents/steps/step';
import { readTranscript } from '../store/entries';
import { type RetriedRequest, type TaskEnd, askWithRetries } from './attempts';
import { laterRules } from './later-rules';
import { type StoredStep, storedAnswer, storedSteps } from './replay';
import type { Turn } from './turn';

const chosenSchema = z.object({ choice: z.string() });

export type TaskPlan = Pick<RetriedRequest<unknown>, 'owner' | 'purpose' | 'seed'> & { task: AssessTask };

export class Stepper {
  /** Set once a step has failed. The task then has no assessment. */
  failure: TaskEnd | null = null;
  readonly #turn: Turn;
  readonly #plan: TaskPlan;
  readonly #steps: Steps<Assessment>;
  readonly #stored: StoredStep[];
  readonly #shown = new Set<string>();
  #next: IteratorResult<Step, Assessment>;

  constructor(turn: Turn, plan: TaskPlan, steps: Steps<Assessment>) {
    const { app, record } = turn.session;
    this.#turn = turn;
    this.#plan = plan;
    this.#steps = steps;
    const now = { task: plan.task, ...laterRules(record.inputs, plan.task) };
    this.#stored = storedSteps(record, now, (call) => readTranscript(app.db, record.inputs.id, call));
    this.#next = steps.next();
  }

  /** The step that it is asking or will ask next. */
  get nextStep(): string | null {
    return this.#next.done ? null : this.#next.value.name;
  }

  /** Goes on until the task ends or fails, or its next step is not wanted yet. */
  async advance(isWanted: (step: string) => boolean = () => true): Promise<void> {
    while (!this.#next.done && !this.failure && isWanted(this.#next.value.name)) {
      const step = this.#next.value;
      const stored = storedAnswer(this.#stored, step);
      if (stored) this.#reuse(step, stored);
      else await this.#ask(step);
    }
  }

  /** Hands a step's result to the task, and returns what its call stores. */
  #take({ name, shown }: Step, result: unknown): Partial<Pick<Call, 'step' | 'assessment' | 'shown'>> {
    for (const { id } of shown) this.#shown.add(id);
    this.#next = this.#steps.next(result);
    const step = { name, ...chosenSchema.safeParse(result).data };
    return this.#next.done ? { step, assessment: this.#next.value, shown: [...this.#shown] } : { step };
  }

  #reuse(step: Step, { call: { id: _id, at: _at, ...call }, transcript }: StoredStep): void {
    const content = this.#take(step, step.format.read(transcript.reply, transcript.odds));
    // A task is finished by a call of its own, even if every reply was there already.
    if (content.assessment)
      this.#turn.session.commit({ ...call, task: this.#plan.task, seconds: 0, usage: null, ...content }, transcript);
  }

  async #ask(step: Step): Promise<void> {
    const end = await askWithRetries(this.#turn, {
      ...this.#plan,
      step: step.name,
      request: (timesTooLong) => (timesTooLong === 0 ? step : null),
      store: (result) => this.#take(step, result),
    });
    if (end.state !== 'done') this.failure = end;
  }
}

import { longDay } from '@shared/figures/periods';
import { type Action, isOverdue } from '@shared/review/actions';
import { type ReactNode, useState } from 'react';
import { useAuthor } from '../runs/review/author';
import { type Send, useJob } from '../state/job';
import { Dialog } from '../ui/Dialog';
import { Field, Form, Tick } from '../ui/Form';
import { Submit } from '../ui/Submit';
import { Table } from '../ui/Table';

/** `run` is the run on which a change to it is recorded. */
type Held = Action & { run: string };

function ActionDialog({ action, onClose }: { action: Held; onClose: () => void }): ReactNode {
  const [form, setForm] = useState({
    text: action.text,
    owner: action.owner,
    due: action.due,
    closed: Boolean(action.closed),
  });
  const change = (some: Partial<typeof form>): void => setForm({ ...form, ...some });
  const author = useAuthor();
  const job = useJob();
  const save = async (send: Send): Promise<void> => {
    await send('review.action', { run: action.run, action: action.id, author: await author.sign(), ...form });
    onClose();
  };
  return (
    <Dialog title="Change the action" onClose={onClose}>
      <Form onSubmit={() => job.start(save)}>
        {author.field}
        <Field label="What is to be done" rows={2} required value={form.text} onChange={(text) => change({ text })} />
        <div className="row fields">
          <Field label="Assigned to" required value={form.owner} onChange={(owner) => change({ owner })} />
          <Field label="Due by" type="date" required value={form.due} onChange={(due) => change({ due })} />
        </div>
        <Tick checked={form.closed} onChange={(closed) => change({ closed })}>
          It is closed
        </Tick>
        <Submit job={job}>Save the action</Submit>
      </Form>
    </Dialog>
  );
}

export function ActionTable({ actions }: { actions: Held[] }): ReactNode {
  const [editing, edit] = useState<Held | null>(null);
  const [now] = useState(() => new Date().toISOString());
  if (actions.length === 0) return null;
  const state = (action: Held): ReactNode => {
    if (action.closed) return `Closed by ${action.closed.author}`;
    return isOverdue(action, now) ? <strong className="bad">⚠ Overdue</strong> : 'Open';
  };
  const inOrder = actions.toSorted(
    (a, b) => Number(Boolean(a.closed)) - Number(Boolean(b.closed)) || a.due.localeCompare(b.due),
  );
  return (
    <>
      <Table
        label="Actions"
        columns={['Action', 'Owner', 'Due', 'State', 'Change']}
        rows={inOrder.map((action) => [
          `${action.text}${action.carried ? ' (from last time)' : ''}`,
          action.owner,
          longDay(action.due),
          state(action),
          <button key="edit" className="link" onClick={() => edit(action)}>
            Change…
          </button>,
        ])}
      />
      {editing && <ActionDialog action={editing} onClose={() => edit(null)} />}
    </>
  );
}

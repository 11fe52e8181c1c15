import { type InputHTMLAttributes, type ReactNode, useId } from 'react';

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FieldProps extends Omit<InputHTMLAttributes<HTMLElement>, 'onChange' | 'value'> {
  label: string;
  hint?: string;
  /** Makes it a text area at least this tall. */
  rows?: number;
  value: string;
  onChange: (value: string) => void;
}

export function Field({ label, hint, rows, onChange, className = '', ...control }: FieldProps): ReactNode {
  const id = useId();
  const shared = { ...control, id, 'aria-describedby': hint && `${id}-hint` };
  return (
    <div className={`field ${control.type === 'number' ? 'narrow' : ''} ${className}`}>
      <label htmlFor={id}>{label}</label>
      {rows ? (
        <textarea
          {...shared}
          style={{ minHeight: `calc(${rows}lh + 14px)` }}
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <input {...shared} onChange={({ target }) => onChange(target.value)} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field snug">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TickProps {
  checked: boolean;
  /** Makes it one of a group of radio buttons. */
  group?: string;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Tick({ checked, group, onChange, children }: TickProps): ReactNode {
  return (
    <label className="tick">
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

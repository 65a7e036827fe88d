import { NumberInput, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { AgentText } from '../agent-text/agent-text';
import { piecesOf } from '../agent-text/pieces';
import classes from './policies.module.css';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  description?: ReactNode;
  placeholder?: string;
  error?: ReactNode;
}

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
const HINT_BELOW: ('label' | 'input' | 'description' | 'error')[] = [
  'label',
  'input',
  'description',
  'error',
];

/** An input hides what cannot be seen, so such a text is spelled out below it. */
function hintFor(text: string, description: ReactNode): ReactNode {
  if (piecesOf(text).every(({ kind }) => kind === 'plain')) return description;
  return (
    <>
      Exactly: <AgentText code>{text}</AgentText>
    </>
  );
}

export function TextField(props: FieldProps<string> & { code?: boolean; isLong?: boolean; rows?: number }) {
  const { code, isLong, rows, onChange, description, ...field } = props;
  const [hasBreaks] = useState(field.value.includes('\n'));
  const shared = {
    ...field,
    ...(code && { ...AS_TYPED, className: classes.code }),
    inputWrapperOrder: HINT_BELOW,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const hint = hintFor(field.value, description);
  // A single line would swallow a line break.
  if (isLong || hasBreaks) return <Textarea {...shared} autosize minRows={rows} description={hint} />;
  return <TextInput {...shared} description={hint} />;
}

/** One entry on each line. */
export function LinesField({ value, onChange, description, ...field }: FieldProps<string[]>) {
  const text = value.join('\n');
  return (
    <Textarea
      {...field}
      {...AS_TYPED}
      className={classes.code}
      autosize
      maxRows={10}
      inputWrapperOrder={HINT_BELOW}
      description={hintFor(text, description)}
      defaultValue={text}
      onChange={({ target }) => onChange(target.value.split('\n').filter((line) => line.trim() !== ''))}
    />
  );
}

export function NumberField({ value, onChange, ...field }: FieldProps<number | undefined>) {
  return (
    <NumberInput
      {...field}
      hideControls
      inputWrapperOrder={HINT_BELOW}
      defaultValue={value}
      onChange={(typed) => onChange(typed === '' ? undefined : Number(typed))}
    />
  );
}

import { useHotkeys } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { createField } from './field';
import type { Form } from './useForm';

const MAX_STEPS = 200;
const PAUSE_MS = 1000;

export interface Undoable {
  /** Each is missing while there is no step to take. */
  undo?: () => void;
  redo?: () => void;
}

function valueAt(values: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown => Reflect.get(Object(value) as object, key);
  return path.split('.').reduce(step, values);
}

/**
 * The same form, whose changes can be taken back. Changing a gradual value without a pause, such as
 * typing a text, is one step.
 */
export function useHistory<Values extends object>(
  form: Form<Values>,
  isGradual: (value: unknown) => boolean,
): Form<Values> & Undoable {
  const [{ past, future }, setSteps] = useState({ past: [] as Values[], future: [] as Values[] });
  const lastChange = useRef<{ path: string; at: number }>(undefined);

  function remember() {
    lastChange.current = undefined;
    setSteps({ past: [...past, form.value].slice(-MAX_STEPS), future: [] });
  }

  function change(apply: (values: Values) => Values, path: string) {
    const [last, at] = [lastChange.current, Date.now()];
    const goesOn = last?.path === path && at - last.at < PAUSE_MS;
    if (!goesOn || !isGradual(valueAt(form.value, path))) remember();
    lastChange.current = { path, at };
    form.change(apply, path);
  }

  function goTo(values: Values, steps: { past: Values[]; future: Values[] }) {
    lastChange.current = undefined;
    setSteps(steps);
    form.set(values);
  }

  const [previous, next] = [past.at(-1), future[0]];
  const undo =
    previous &&
    (() => goTo(previous, { past: past.slice(0, -1), future: [form.value, ...future] }));
  const redo = next && (() => goTo(next, { past: [...past, form.value], future: future.slice(1) }));
  // Inside a text these keys stay the text's own.
  useHotkeys([
    ['mod+Z', () => undo?.()],
    ['mod+shift+Z', () => redo?.()],
    ['mod+Y', () => redo?.()],
  ]);

  return {
    ...form,
    ...createField(form.value, change, form.errors),
    reset(values) {
      remember();
      form.reset(values);
    },
    undo,
    redo,
  };
}

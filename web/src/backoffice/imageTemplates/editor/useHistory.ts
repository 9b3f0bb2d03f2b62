import { useHotkeys } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { createField } from '../../kit/form/field';
import type { Form } from '../../kit/form/useForm';

const MAX_STEPS = 200;
const PAUSE_MS = 1000;

function isSingleValue(values: unknown, path: string): boolean {
  const step = (value: unknown, key: string): unknown => Reflect.get(Object(value) as object, key);
  return typeof path.split('.').reduce(step, values) !== 'object';
}

/**
 * Lets the changes made through `values` be taken back. Changing one value without a pause, as by
 * holding an arrow key or sweeping through colours, is one step.
 */
export function useHistory<Values extends object>(form: Form<Values>) {
  const [{ past, future }, setSteps] = useState({ past: [] as Values[], future: [] as Values[] });
  const lastChange = useRef<{ path: string; at: number }>(undefined);

  function change(apply: (values: Values) => Values, path: string) {
    const [last, at] = [lastChange.current, Date.now()];
    const goesOn = last?.path === path && at - last.at < PAUSE_MS;
    if (!goesOn || !isSingleValue(form.value, path)) {
      setSteps({ past: [...past, form.value].slice(-MAX_STEPS), future: [] });
    }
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
  useHotkeys([
    ['mod+Z', () => undo?.()],
    ['mod+shift+Z', () => redo?.()],
    ['mod+Y', () => redo?.()],
  ]);

  return { values: createField(form.value, change, form.errors), undo, redo };
}

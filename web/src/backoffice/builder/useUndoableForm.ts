import { useHotkeys } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { createField } from '../kit/form/field';
import { useForm, type Form } from '../kit/form/useForm';

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

export interface Undoable {
  /** Each is missing while there is no step to take. */
  undo?: () => void;
  redo?: () => void;
}

function isText(values: unknown, path: string): boolean {
  const step = (value: unknown, key: string): unknown => Reflect.get(Object(value) as object, key);
  return typeof path.split('.').reduce(step, values) === 'string';
}

/** A form whose changes can be taken back. Typing without a pause is one step. */
export function useUndoableForm<Values extends object>(
  initial: () => Values,
): Form<Values> & Undoable {
  const form = useForm(initial);
  const [{ past, future }, setSteps] = useState({ past: [] as Values[], future: [] as Values[] });
  const lastChange = useRef<{ path: string; at: number }>(undefined);

  function remember() {
    lastChange.current = undefined;
    setSteps({ past: [...past, form.value].slice(-MAX_STEPS), future: [] });
  }

  function change(apply: (values: Values) => Values, path: string) {
    const [last, at] = [lastChange.current, Date.now()];
    const goesOn = last?.path === path && at - last.at < TYPING_PAUSE_MS;
    if (!goesOn || !isText(form.value, path)) remember();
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

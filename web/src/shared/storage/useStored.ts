import { useState } from 'react';
import { localStore } from './storage';

/** A choice that this browser remembers. */
export function useStored<Value>(key: string, parse: (stored: unknown) => Value) {
  const [value, setValue] = useState(() => parse(localStore.read(key)));
  function store(next: Value) {
    localStore.write(key, next);
    setValue(next);
  }
  return [value, store] as const;
}

export const asId = (stored: unknown) => (typeof stored === 'string' ? stored : null);

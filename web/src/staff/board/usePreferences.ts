import { useState } from 'react';
import { localStore } from '../../shared/storage/storage';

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

export interface Switch {
  isOn: boolean;
  toggle: () => void;
}

/** Stored as 1 or 0, and on at first. */
function useSwitch(key: string): Switch {
  const [value, store] = useStored(key, (stored) => (stored === 0 ? 0 : 1));
  return { isOn: value === 1, toggle: () => store(value === 1 ? 0 : 1) };
}

export type Preferences = ReturnType<typeof usePreferences>;

/** How this browser shows the board. Each `screen` keeps a department of its own. */
export function usePreferences(screen: string) {
  const [departmentId, setDepartmentId] = useStored(`${screen}.department`, asId);
  return {
    productData: useSwitch('showProductData'),
    customerData: useSwitch('showCustomerData'),
    sound: useSwitch('playSound'),
    departmentId,
    setDepartmentId,
  };
}

import { sessionStore } from '../../shared/storage/storage';

/** Something a customer entered, in the shape that `useSyncExternalStore` takes. */
export interface CustomerState<Value> {
  get: () => Value;
  set: (value: Value) => void;
  /** False while the browser refuses to store it. */
  isSaved: () => boolean;
  subscribe: (listener: () => void) => () => void;
}

const resets = new Set<() => void>();

/** A session storage key that `forgetCustomer` covers. */
export function customerKey(name: string): string {
  return `customer.${name}`;
}

/** A value that survives reloads of this tab. `revive` also gives the value to start with. */
export function createCustomerState<Value>(
  name: string,
  revive: (stored: unknown) => Value,
): CustomerState<Value> {
  const listeners = new Set<() => void>();
  let current = revive(sessionStore.read(customerKey(name)));
  let isSaved = true;

  function set(value: Value) {
    current = value;
    isSaved = sessionStore.write(customerKey(name), value);
    listeners.forEach((listener) => listener());
  }
  resets.add(() => set(revive(undefined)));

  return {
    get: () => current,
    set,
    isSaved: () => isSaved,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Wipes all carts and the checkout form, for the next guest at a kiosk. */
export function forgetCustomer() {
  resets.forEach((reset) => reset());
  sessionStore.removeAll(customerKey(''));
}

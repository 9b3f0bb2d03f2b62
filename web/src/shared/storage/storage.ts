export interface SafeStorage {
  /** The stored JSON value, or undefined when it is missing or unreadable. */
  read(key: string): unknown;
  /** Returns false when the browser refused, so that the value lasts only until the next reload. */
  write(key: string, value: unknown): boolean;
  remove(key: string): void;
  /** Removes every key that starts with the prefix. */
  removeAll(prefix: string): void;
}

/**
 * Wraps a browser storage that may be full or blocked, in which case even looking it up throws.
 * What cannot be stored is kept in memory.
 */
function createSafeStorage(open: () => Storage): SafeStorage {
  const memory = new Map<string, unknown>();

  function attempt<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return action(open());
    } catch {
      return undefined;
    }
  }

  function remove(key: string) {
    memory.delete(key);
    attempt((storage) => storage.removeItem(key));
  }

  return {
    read(key) {
      if (memory.has(key)) return memory.get(key);
      return attempt((storage): unknown => JSON.parse(storage.getItem(key) ?? ''));
    },
    write(key, value) {
      // Removing first keeps an outdated value from coming back after a refused write.
      remove(key);
      const isStored = attempt((storage) => {
        storage.setItem(key, JSON.stringify(value));
        return true;
      });
      if (!isStored) memory.set(key, value);
      return isStored ?? false;
    },
    remove,
    removeAll(prefix) {
      const keys = [...memory.keys(), ...(attempt(Object.keys) ?? [])];
      keys.filter((key) => key.startsWith(prefix)).forEach(remove);
    },
  };
}

export const sessionStore = createSafeStorage(() => window.sessionStorage);
export const localStore = createSafeStorage(() => window.localStorage);

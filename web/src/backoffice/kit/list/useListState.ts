import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

const lastSearches = new Map<string, string>();

/** A list's address with the search, filters and page that it was left with. */
export function listAddress(path: string): string {
  return path + (lastSearches.get(path) ?? '');
}

/** Search, filters, sorting and page, all kept in the address. */
export function useListState() {
  const [params, setParams] = useSearchParams();
  const { pathname, search } = useLocation();
  useEffect(() => void lastSearches.set(pathname, search), [pathname, search]);

  // Cursors lead only forwards, so the way back is the trail of those passed.
  const trail = params.getAll('after');

  function write(changes: Record<string, string | null>, nextTrail: string[] = []) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    next.delete('after');
    for (const cursor of nextTrail) next.append('after', cursor);
    setParams(next, { replace: true });
  }

  return {
    key: search,
    page: trail.length,
    after: trail.at(-1),
    get: (name: string) => params.get(name),
    /** Also returns to the first page. */
    set: (changes: Record<string, string | null>) => write(changes),
    forward: (cursor: string) => write({}, [...trail, cursor]),
    back: () => write({}, trail.slice(0, -1)),
  };
}

export type ListState = ReturnType<typeof useListState>;

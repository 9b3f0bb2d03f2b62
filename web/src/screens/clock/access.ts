import { useEffect, useState } from 'react';
import { localStore } from '../../shared/storage/storage';

const STORAGE_KEY = 'time-clock';

/** What every request of the time clock carries. */
export interface Access {
  username: string;
  token: string;
}

export function readLink(link: string): Access | undefined {
  const fragment = new URLSearchParams(link.trim().split('#')[1]);
  const [username, token] = [fragment.get('user'), fragment.get('token')];
  return username && token ? { username, token } : undefined;
}

/** Moves a link's secret from the address bar into the phone's storage. */
function adoptAddress(): Access | undefined {
  const linked = readLink(window.location.href);
  if (linked) {
    localStore.write(STORAGE_KEY, linked);
    window.history.replaceState(null, '', window.location.pathname);
  }
  const stored = localStore.read(STORAGE_KEY) as Partial<Access> | null | undefined;
  return stored?.username && stored.token
    ? { username: stored.username, token: stored.token }
    : undefined;
}

/** The access that this phone remembers, and a way to replace or forget it. */
export function useAccess() {
  const [access, setAccess] = useState(adoptAddress);
  useEffect(() => {
    const adopt = () => setAccess(adoptAddress());
    window.addEventListener('hashchange', adopt);
    return () => window.removeEventListener('hashchange', adopt);
  }, []);

  function remember(next?: Access) {
    if (next) localStore.write(STORAGE_KEY, next);
    else localStore.remove(STORAGE_KEY);
    setAccess(next);
  }
  return [access, remember] as const;
}

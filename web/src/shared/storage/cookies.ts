const DAY_SECONDS = 24 * 60 * 60;

export function readCookie(name: string): string | undefined {
  try {
    const pair = document.cookie.split('; ').find((entry) => entry.startsWith(`${name}=`));
    return pair?.slice(name.length + 1);
  } catch {
    // A browser that blocks cookies may throw here.
    return undefined;
  }
}

/** Returns false when the browser refused it. */
export function writeCookie(name: string, value: string, days: number): boolean {
  try {
    document.cookie = `${name}=${value}; Max-Age=${days * DAY_SECONDS}; Path=/; SameSite=Lax`;
  } catch {
    return false;
  }
  return readCookie(name) === value;
}

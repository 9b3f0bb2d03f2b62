export interface Platform {
  system: 'android' | 'ios' | 'other';
  browser: 'chrome' | 'edge' | 'firefox' | 'other';
}

export function detectPlatform(device: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): Platform {
  const says = (pattern: RegExp) => pattern.test(device.userAgent);
  const platform: Platform = { system: 'other', browser: 'other' };

  // An iPad calls itself a Mac; only its touch screen gives it away.
  const isIpad = says(/Macintosh/) && device.maxTouchPoints > 1;
  if (says(/Android/)) platform.system = 'android';
  else if (says(/iPhone|iPad|iPod/) || isIpad) platform.system = 'ios';

  // Edge calls itself Chrome too.
  if (says(/Edg(A|iOS)?\//)) platform.browser = 'edge';
  else if (says(/Firefox|FxiOS/)) platform.browser = 'firefox';
  else if (says(/Chrome|CriOS/)) platform.browser = 'chrome';
  return platform;
}

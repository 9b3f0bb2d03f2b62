import { expect, test } from 'vitest';
import { detectPlatform } from './platform';

test.each([
  ['(Linux; Android 15) Chrome/140.0 Mobile Safari/537.36', 5, 'android', 'chrome'],
  ['(Linux; Android 15) Chrome/140.0 Mobile Safari/537.36 EdgA/140.0', 5, 'android', 'edge'],
  ['(Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0', 5, 'android', 'firefox'],
  ['(iPhone; CPU iPhone OS 18_0 like Mac OS X) CriOS/140.0 Safari/604.1', 5, 'ios', 'chrome'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15', 5, 'ios', 'other'],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15', 0, 'other', 'other'],
  ['(Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0', 0, 'other', 'edge'],
])('%s with %i touch points', (userAgent, maxTouchPoints, system, browser) => {
  expect(detectPlatform({ userAgent, maxTouchPoints })).toEqual({ system, browser });
});

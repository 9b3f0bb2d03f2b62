import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** What a second build differs in, as far as a browser can tell: its page and its worker. */
function asNextRelease(path: string, body: Buffer): Buffer | string {
  if (path.startsWith('/index.html'))
    return body.toString().replace('<html', '<html data-release="2"');
  if (path === '/sw.js')
    return body.toString().replace(/("index\.html","?revision"?:")/, '$1next-');
  return body;
}

/** A proxy in front of the server that can release a new version, or lose its connection. */
export async function startDeployment(serverUrl: string) {
  const state = { isUpdated: false, isReachable: true };
  const proxy = http.createServer((request, response) => {
    if (!state.isReachable) return request.destroy();
    const { method, url: path = '/' } = request;
    const headers = { ...request.headers, 'accept-encoding': 'identity', 'if-none-match': '' };
    const upstream = http.request(serverUrl, { method, path, headers }, async (answer) => {
      const body = await buffer(answer).catch(() => Buffer.alloc(0));
      const { 'content-length': _length, ...answerHeaders } = answer.headers;
      response.writeHead(answer.statusCode ?? 502, answerHeaders);
      response.end(state.isUpdated ? asNextRelease(path, body) : body);
    });
    request.pipe(upstream).on('error', () => response.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(state, {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    stop: () => proxy.close().closeAllConnections(),
  });
}

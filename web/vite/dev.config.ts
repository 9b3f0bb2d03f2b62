import path from 'node:path';
import { mergeConfig, type Plugin } from 'vite';
import { commonConfig, fromRoot } from './common.ts';

const target = process.env.THEKE_DEV_SERVER ?? 'http://127.0.0.1:8080';
const serverPaths = /^\/(graphql|api|image|upload|icon|manifest\.webmanifest)([/?]|$)/;

function appAt(url: string) {
  if (/^\/backend([/?]|$)/.test(url)) return 'backoffice';
  return /^\/(screen|signage)([/?]|$)/.test(url) ? 'screens' : 'storefront';
}

/** Answers page requests with the app that the Go server would send for them. */
function allApps(): Plugin {
  return {
    name: 'theke:all-apps',
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        const url = request.url ?? '/';
        if (request.headers.accept?.includes('text/html') && !serverPaths.test(url)) {
          request.url = `/${appAt(url)}/index.html`;
        }
        next();
      });
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html, page) =>
        html.replace('./main.tsx', path.posix.join(path.posix.dirname(page.path), 'main.tsx')),
    },
  };
}

export default mergeConfig(commonConfig('dev'), {
  root: fromRoot('web/src'),
  appType: 'mpa',
  plugins: [allApps()],
  server: { host: '127.0.0.1', proxy: { [serverPaths.source]: { target, ws: true } } },
});

import { VitePWA } from 'vite-plugin-pwa';
import { appConfig } from './common.ts';

const serviceWorker = VitePWA({
  // The app registers the worker itself, and the server builds the manifest from the settings.
  injectRegister: false,
  manifest: false,
  registerType: 'prompt',
  workbox: {
    // Only the app's own files are stored, never an answer of the API.
    globPatterns: ['index.html', 'assets/*.{js,css}', 'assets/*-latin-[0-9]*.woff2'],
    // The map is larger than all the rest together, and useless offline.
    globIgnores: ['assets/{MapCanvas,maplibre}*'],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // The ordering pages start from the stored copy. Every other path stays the server's.
    navigateFallback: 'index.html',
    navigateFallbackAllowlist: [/^\/((store|status|site|self-service)([/?]|$)|\?|$)/],
    runtimeCaching: [
      {
        // Offline, a content page gets the app's own warning instead of the browser's.
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' &&
          !/^\/(backend|screen|signage|api|image|upload)(\/|$)/.test(url.pathname),
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: 'index.html' } },
      },
    ],
  },
});

export default appConfig('storefront', {
  base: '/',
  plugins: [serviceWorker],
  worker: { format: 'es' },
});

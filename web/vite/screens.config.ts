import { appConfig } from './common.ts';

export default appConfig('screens', {
  base: '/screen/',
  build: {
    // The browser of a TV is years older than the TV. Only its own styles are written for that.
    target: ['chrome87', 'firefox114', 'safari16.4'],
    cssTarget: ['chrome111', 'firefox114', 'safari16.4'],
    // GraphiQL carries a directive for the React compiler, which has long done its work.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});

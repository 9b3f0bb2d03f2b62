import { appConfig } from './common.ts';

export default appConfig('screens', { base: '/screen/' });

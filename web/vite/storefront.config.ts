import { appConfig } from './common.ts';

export default appConfig('storefront', { base: '/' });

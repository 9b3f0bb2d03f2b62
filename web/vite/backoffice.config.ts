import { appConfig } from './common.ts';

export default appConfig('backoffice', { base: '/backend/' });

import type { Roles } from '../app/feature';

/** Those who plan shifts and keep time sheets. */
export const PLANNERS: Roles = ['ROLE_MANAGER'];
/** Those who have working hours, leave and tasks of their own. */
export const WORKERS: Roles = ['ROLE_MANAGER', 'ROLE_EMPLOYEE'];

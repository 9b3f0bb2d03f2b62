export const RETENTION_PATH = '/settings/retention';

import { matchPath } from 'react-router-dom';

export const menuPath = (branchIdentifier: string) => `/store/${branchIdentifier}`;

/** The branch whose menu a path shows. */
export const menuBranchOf = (path: string) => matchPath('/store/:branch', path)?.params.branch;

/** The branch whose menu or checkout a path shows. */
export const branchOf = (path: string) => matchPath('/store/:branch/*', path)?.params.branch;

/** Status paths hold an order's secret, which must reach no log and no third party. */
export const isStatusPath = (path: string) => matchPath('/status/*', path) !== null;

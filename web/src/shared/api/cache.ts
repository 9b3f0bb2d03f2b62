import { InMemoryCache, type TypePolicies } from '@apollo/client';

const publicPolicies: TypePolicies = {
  StoreSettings: { keyFields: [] },
  StoreMenu: { merge: true },
  // Products and availability depend on the branch and time asked for, not on the id alone.
  StoreCategory: { keyFields: false },
  StoreProduct: { keyFields: false },
  // A snapshot: two orders can hold different addresses for one branch.
  OrderBranch: { keyFields: false, merge: true },
  OpenStatus: { merge: true },
  Pricing: { merge: true },
  Content: { merge: true },
};

export function createCache(typePolicies: TypePolicies = {}) {
  return new InMemoryCache({ typePolicies: { ...publicPolicies, ...typePolicies } });
}

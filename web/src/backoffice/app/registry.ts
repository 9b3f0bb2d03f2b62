import type { Feature, Roles } from './feature';

const features = Object.values(
  import.meta.glob<Feature>(['../*/feature.ts', '!../app/feature.ts'], {
    eager: true,
    import: 'feature',
  }),
);

function collect<Item extends { roles?: Roles }>(pick: (feature: Feature) => Item[] | undefined) {
  return features.flatMap((feature) =>
    (pick(feature) ?? []).map((item) => ({ ...item, roles: item.roles ?? feature.roles })),
  );
}

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export const settingsPages = collect((feature) => feature.settingsPages).sort(byOrder);
export const routes = [...collect((feature) => feature.routes), ...settingsPages];
export const navigationEntries = collect((feature) => feature.navigation).sort(byOrder);
export const searchSources = collect((feature) => feature.search);
export const homeCards = collect((feature) => feature.homeCards).sort(byOrder);
export const accountMenuEntries = collect((feature) => feature.accountMenu);

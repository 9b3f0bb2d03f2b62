import { useShop } from '../../shared/shop/ShopContext';
import { menuPath } from '../app/paths';
import type { NavigationItem } from './NavigationList';

/** The `main` navigation. A shop without one gets the home page and its branches. */
export function useMainNavigation(): readonly NavigationItem[] {
  const { mainNavigation, branches } = useShop();
  if (mainNavigation?.items.length) return mainNavigation.items;
  return [
    { label: 'Startseite', type: 'HOME', url: '/' },
    ...branches.map(({ name, identifier }): NavigationItem => {
      return { label: name, type: 'BRANCH', url: menuPath(identifier) };
    }),
  ];
}

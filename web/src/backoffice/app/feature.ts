import type { ApolloClient } from '@apollo/client';
import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Role } from '../../shared/api/schema.generated';

/** One of these roles is needed. Administrators always pass, so `[]` means only them. */
export type Roles = readonly Role[];

export const ADMINS: Roles = [];
export const EVERYONE: Roles = ['ROLE_MANAGER', 'ROLE_EDITOR', 'ROLE_EMPLOYEE'];

/** The groups of the navigation, in order, with their headings. */
export const sections = {
  main: '',
  catalog: 'Sortiment',
  business: 'Betrieb',
  content: 'Website',
  staff: 'Personal',
  screens: 'Aushang',
  system: 'System',
};

export interface FeatureRoute {
  path: string;
  component: ComponentType;
  /** Overrides the feature's roles. */
  roles?: Roles;
}

export interface NavigationEntry {
  section: keyof typeof sections;
  /** Place within the section, lowest first. */
  order: number;
  label: string;
  to: string;
  icon: Icon;
  /** Further words that find it in the command palette. */
  keywords?: string;
  /** Shown beside the label, such as a count. */
  badge?: ComponentType;
  roles?: Roles;
}

export interface SearchHit {
  label: string;
  description?: string;
  to: string;
}

/** Records that the command palette can find. */
export interface SearchSource {
  group: string;
  icon: Icon;
  find: (client: ApolloClient, term: string) => Promise<SearchHit[]>;
  roles?: Roles;
}

/** A card on the start page. */
export interface HomeCard {
  order: number;
  component: ComponentType;
  roles?: Roles;
}

/** A page that the settings' overview leads to. */
export interface SettingsEntry extends FeatureRoute {
  order: number;
  label: string;
  description: string;
  icon: Icon;
}

/** What a folder adds to the back office. Export it as `feature` from the folder's `feature.ts`. */
export interface Feature {
  roles: Roles;
  routes: FeatureRoute[];
  navigation?: NavigationEntry[];
  search?: SearchSource[];
  homeCards?: HomeCard[];
  settingsPages?: SettingsEntry[];
  /** Entries of the menu behind the user's name. */
  accountMenu?: Pick<NavigationEntry, 'label' | 'to' | 'icon' | 'roles'>[];
}

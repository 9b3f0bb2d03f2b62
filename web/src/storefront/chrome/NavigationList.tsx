import { IconExternalLink } from '@tabler/icons-react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import type { NavigationItemType } from '../../shared/api/schema.generated';
import { isAppPath } from '../../shared/richtext/useAppLinks';

export interface NavigationItem {
  label: string;
  type: NavigationItemType;
  url: string | null;
  children?: readonly NavigationItem[];
}

function isActive({ type, url }: NavigationItem, pathname: string): boolean {
  if (!url?.startsWith('/')) return false;
  // The browser's path has its umlauts escaped.
  return matchPath({ path: encodeURI(url), end: type !== 'BRANCH' }, pathname) !== null;
}

function hasActiveChild({ children = [] }: NavigationItem, pathname: string): boolean {
  return children.some((child) => isActive(child, pathname) || hasActiveChild(child, pathname));
}

interface NavigationListProps {
  items: readonly NavigationItem[];
  onChoose?: () => void;
  className?: string;
}

/** A navigation as nested lists. Style `[aria-current]` and `[data-child-active]` to highlight. */
export function NavigationList({ items, onChoose, className }: NavigationListProps) {
  const { pathname } = useLocation();

  function entry(item: NavigationItem) {
    const { label, url } = item;
    if (!url) return <span>{label}</span>;
    // A link may also name one of the shop's built-in pages, such as /kontakt, or an anchor.
    if (!isAppPath(url) && !url.startsWith('#')) {
      return (
        <a href={url} target="_blank" rel="noreferrer" onClick={onChoose}>
          {label}
          <IconExternalLink role="img" aria-label="(öffnet in neuem Tab)" size="1em" />
        </a>
      );
    }
    return (
      <Link to={url} aria-current={isActive(item, pathname) && 'page'} onClick={onChoose}>
        {label}
      </Link>
    );
  }

  return (
    <ul className={className}>
      {items.map((item, index) => (
        <li key={index} data-child-active={hasActiveChild(item, pathname) || undefined}>
          {entry(item)}
          {!!item.children?.length && <NavigationList items={item.children} onChoose={onChoose} />}
        </li>
      ))}
    </ul>
  );
}

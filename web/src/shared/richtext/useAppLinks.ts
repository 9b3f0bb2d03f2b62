import type { MouseEvent } from 'react';
import { useNavigate } from 'react-router-dom';

/** Paths that the server answers itself, and files. */
const outsideApp = /^\/(\/|(backend|screen|api|image|upload)([/#?]|$))|\.\w+$/;

/** Whether the router can follow a link. */
export const isAppPath = (href: string) => href.startsWith('/') && !outsideApp.test(href);

/** A click handler that lets the router follow the plain links inside an element. */
export function useAppLinks() {
  const navigate = useNavigate();
  return (event: MouseEvent) => {
    const link = (event.target as Element).closest('a:not([target], [download])');
    const href = link?.getAttribute('href');
    const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!href || !isAppPath(href) || opensElsewhere) return;
    event.preventDefault();
    void navigate(href);
  };
}

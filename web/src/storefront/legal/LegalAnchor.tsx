import { Link } from 'react-router-dom';
import { useShop } from '../../shared/shop/ShopContext';
import { legalLink, type LegalPageName } from './legalLinks';

/** The link to a legal page; nothing when the shop has none. */
export function LegalAnchor({ page }: { page: LegalPageName }) {
  const link = legalLink(useShop().settings, page);
  if (!link) return null;
  return link.isExternal ? (
    <a href={link.href} target="_blank" rel="noreferrer">
      {link.label}
    </a>
  ) : (
    <Link to={link.href}>{link.label}</Link>
  );
}

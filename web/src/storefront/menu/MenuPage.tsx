import { useParams } from 'react-router-dom';
import { NotFound } from '../../shared/shop/ErrorPage';
import { LoadState } from '../../shared/shop/LoadState';
import { Skeleton } from '../../shared/ui/Skeleton';
import { Menu } from './Menu';
import styles from './MenuPage.module.css';
import { useMenu } from './useMenu';

export function MenuPage() {
  const { branchIdentifier = '' } = useParams();
  // The key keeps one branch's menu from standing in while another's loads.
  return <BranchMenu key={branchIdentifier} branch={branchIdentifier} />;
}

function BranchMenu({ branch }: { branch: string }) {
  const { menu, isCurrent, query } = useMenu(branch);
  if (menu) return <Menu menu={menu} isCurrent={isCurrent} />;
  if (menu === null) return <NotFound />;
  if (query.error) return <LoadState query={query} />;
  return (
    <div className={`page-width ${styles.skeleton}`} role="progressbar" aria-label="Wird geladen">
      <Skeleton height="clamp(9rem, 42vw, 16rem)" />
      <Skeleton width="16rem" height="2.25rem" />
      <Skeleton width="24rem" />
      {[1, 2, 3].map((row) => (
        <Skeleton key={row} height="8.5rem" />
      ))}
    </div>
  );
}

import { IconBuildingStore } from '@tabler/icons-react';
import { EmptyState } from '../../shared/ui/EmptyState';
import { BranchCard } from './BranchCard';
import type { BranchCardFragment } from './BranchCard.generated';
import styles from './BranchCard.module.css';

export function BranchGrid({ branches }: { branches: readonly BranchCardFragment[] }) {
  if (branches.length === 0) {
    return (
      <EmptyState icon={<IconBuildingStore />} title="Hier können Sie bald bestellen">
        Derzeit ist noch kein Standort online. Schauen Sie gerne später wieder vorbei.
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Standorte" className={styles.grid}>
      {branches.map((branch, index) => (
        <li key={branch.id}>
          <BranchCard branch={branch} isPriority={index === 0} />
        </li>
      ))}
    </ul>
  );
}

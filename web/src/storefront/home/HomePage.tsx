import { classNames } from '../../shared/ui/classNames';
import type { BranchCardFragment } from './BranchCard.generated';
import { BranchDetails } from './BranchDetails';
import type { BranchDetailsFragment } from './BranchDetails.generated';
import { BranchGrid } from './BranchGrid';
import { Hero, type Division } from './Hero';
import styles from './HomePage.module.css';
import { Teasers } from './Teasers';

interface HomePageProps {
  division?: Division;
  branches: readonly (BranchCardFragment & BranchDetailsFragment)[];
}

/** The built-in home page: the way to the menu first, then each branch's hours and whereabouts. */
export function HomePage({ division, branches }: HomePageProps) {
  const onlyBranch = branches.length === 1 ? branches[0] : undefined;
  return (
    <>
      <Hero division={division} image={onlyBranch?.images[0]} />
      <div className={classNames('page-width', styles.content)}>
        {onlyBranch ? <Teasers branch={onlyBranch} /> : <BranchGrid branches={branches} />}
        {branches.map((branch) => (
          <BranchDetails key={branch.id} branch={branch} />
        ))}
      </div>
    </>
  );
}

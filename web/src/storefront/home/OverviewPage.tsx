import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { Image } from '../../shared/images/Image';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Chip } from '../../shared/ui/Chip';
import { classNames } from '../../shared/ui/classNames';
import { EmptyState } from '../../shared/ui/EmptyState';
import type { BranchCardFragment } from './BranchCard.generated';
import { BranchGrid } from './BranchGrid';
import { searchBranches, type SearchableBranch } from './branchSearch';
import { Hero, type Division } from './Hero';
import styles from './OverviewPage.module.css';

interface OverviewPageProps {
  division?: Division;
  branches: readonly (BranchCardFragment & Omit<SearchableBranch, 'tags'>)[];
}

/** All branches, with the search box and tag filter where their plugins are on. */
export function OverviewPage({ division, branches }: OverviewPageProps) {
  const { enablePluginSearch, enablePluginTags } = useShop().settings;
  const [term, setTerm] = useState('');
  const [tagId, setTagId] = useState<string | null>(null);
  // Only tags in use: any other chip would find nothing.
  const tags = new Map(branches.flatMap((branch) => branch.tags).map((tag) => [tag.id, tag]));
  const found = searchBranches(branches, term, tagId);

  function showAll() {
    setTerm('');
    setTagId(null);
  }

  return (
    <>
      <Hero division={division}>
        {enablePluginSearch && branches.length > 0 && (
          <div role="search" className={styles.search}>
            <IconSearch aria-hidden />
            <input
              type="search"
              aria-label="Standort suchen"
              placeholder="PLZ / Ort"
              enterKeyHint="search"
              value={term}
              onChange={(event) => setTerm(event.target.value)}
            />
          </div>
        )}
      </Hero>
      <div className={classNames('page-width', styles.results)}>
        {enablePluginTags && tags.size > 0 && (
          <div role="group" aria-label="Nach Angebot filtern" className={styles.tags}>
            {[...tags.values()].map(({ id, name, image }) => (
              <Chip
                key={id}
                isSelected={id === tagId}
                icon={image && <Image image={image} alt="" sizes="24px" className={styles.icon} />}
                onClick={() => setTagId(id === tagId ? null : id)}
              >
                {name}
              </Chip>
            ))}
          </div>
        )}
        <p role="status" className="visually-hidden">
          {(term || tagId) && `${found.length} Treffer`}
        </p>
        {found.length === 0 && branches.length > 0 ? (
          <EmptyState
            icon={<IconSearch />}
            title="Leider wurden keine Ergebnisse gefunden."
            action={
              <Button variant="secondary" onClick={showAll}>
                Alle Standorte anzeigen
              </Button>
            }
          />
        ) : (
          <BranchGrid branches={found} />
        )}
      </div>
    </>
  );
}

import { IconMenu2 } from '@tabler/icons-react';
import { useState } from 'react';
import { EmbeddedSections } from '../../sections/EmbeddedSections';
import { useShop } from '../../shared/shop/ShopContext';
import { classNames } from '../../shared/ui/classNames';
import { IconButton } from '../../shared/ui/IconButton';
import { BranchStatusBar } from './BranchStatusBar';
import { Brand } from './Brand';
import styles from './Header.module.css';
import { NavigationDialog } from './NavigationDialog';

export function Header() {
  const { headerBlock } = useShop().settings;
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <>
      <BranchStatusBar />
      {headerBlock ? (
        <header className={classNames('page-width', styles.block)}>
          <EmbeddedSections content={headerBlock.content} />
        </header>
      ) : (
        <header className={styles.header}>
          <div className={classNames('page-width', styles.row)}>
            <Brand />
            <IconButton
              label="Menü öffnen"
              icon={<IconMenu2 />}
              variant="filled"
              aria-haspopup="dialog"
              aria-expanded={isMenuOpen}
              onClick={() => setMenuOpen(true)}
            />
          </div>
          {isMenuOpen && <NavigationDialog onClose={() => setMenuOpen(false)} />}
        </header>
      )}
    </>
  );
}

import { Drawer } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ModalsProvider, modals } from '@mantine/modals';
import { useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { CommandPalette } from './CommandPalette';
import { Navigation } from './Navigation';
import styles from './Shell.module.css';
import { TopBar } from './TopBar';

export function Shell() {
  const [isMenuOpen, menu] = useDisclosure();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    window.scrollTo(0, 0);
    return () => modals.closeAll();
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        Zum Inhalt springen
      </button>
      <TopBar onOpenMenu={menu.open} />
      <div className={styles.side}>
        <Navigation />
      </div>
      <Drawer opened={isMenuOpen} onClose={menu.close} title="Menü" size={280} padding="xs">
        <Navigation onNavigate={menu.close} />
      </Drawer>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <ModalsProvider>
          <Outlet />
        </ModalsProvider>
      </main>
      <CommandPalette />
    </div>
  );
}

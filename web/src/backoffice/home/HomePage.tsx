import { Button, Skeleton } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { Suspense } from 'react';
import { homeCards } from '../app/registry';
import { Page } from '../kit/page/Page';
import { useStaff } from '../session/staff';
import { Shortcuts } from './Shortcuts';

export function HomePage() {
  const { me, can } = useStaff();
  const toShop = (
    <Button
      component="a"
      href="/"
      target="_blank"
      variant="default"
      rightSection={<IconExternalLink size={16} />}
    >
      Shop ansehen
    </Button>
  );
  return (
    <Page title={`Willkommen, ${me.firstName || me.displayName}`} actions={toShop}>
      {homeCards.map(
        (card, index) =>
          can(card.roles) && (
            <Suspense key={index} fallback={<Skeleton h={120} radius="lg" />}>
              <card.component />
            </Suspense>
          ),
      )}
      {!homeCards.some((card) => can(card.roles)) && <Shortcuts />}
    </Page>
  );
}

import { Anchor, SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDateTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import type { MenuStateFragment } from './menus.generated';
import { menuName, menus as resource } from './resource';
import { useMenus } from './useMenus';

/** What each branch sells from now, and what comes next. */
export function BranchOverview() {
  const { branches } = useStaff();
  const { menus } = useMenus();
  const [now] = useState(() => Date.now());
  if (menus.length === 0 || branches.length === 0) return null;

  const planned = menus
    .flatMap((menu) => (menu.availableFrom ? [{ menu, start: menu.availableFrom }] : []))
    .filter(({ start }) => Date.parse(start) > now)
    .sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  const link = (menu: MenuStateFragment) => (
    <Anchor component={Link} to={`${resource.path}/${menu.id}`} underline="always">
      {menuName(menu)}
    </Anchor>
  );

  return (
    <Card title="Was wo gilt">
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
        {branches.map(({ id, name, timeZone }) => {
          const isHere = (branch: { id: string }) => branch.id === id;
          const active = menus.find((menu) => menu.activeBranches.some(isHere));
          const next = planned.find(({ menu }) => menu.branches.some(isHere));
          return (
            <div key={id} role="group" aria-label={name}>
              <Text fw={600}>{name}</Text>
              <Text>
                {active ? (
                  <>Jetzt: {link(active)}</>
                ) : (
                  <Badge tone="warning">Kein aktiver Katalog</Badge>
                )}
              </Text>
              {next && (
                <Text c="dimmed">
                  Ab {formatDateTime(next.start, timeZone)}: {link(next.menu)}
                </Text>
              )}
            </div>
          );
        })}
      </SimpleGrid>
    </Card>
  );
}

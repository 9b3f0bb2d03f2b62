import { Button, SimpleGrid } from '@mantine/core';
import { Link } from 'react-router-dom';
import { navigationEntries } from '../app/registry';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';

/** Fills the start page of a role that has no card of its own there. */
export function Shortcuts() {
  const { can } = useStaff();
  const entries = navigationEntries.filter(({ to, roles }) => to !== '/' && can(roles));
  if (entries.length === 0) return null;
  return (
    <Card title="Woran möchten Sie arbeiten?">
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="xs">
        {entries.map(({ to, label, icon: Icon }) => (
          <Button
            key={to}
            component={Link}
            to={to}
            variant="default"
            size="md"
            justify="flex-start"
            leftSection={<Icon size={20} stroke={1.6} />}
          >
            {label}
          </Button>
        ))}
      </SimpleGrid>
    </Card>
  );
}

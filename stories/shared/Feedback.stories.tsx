import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconShoppingBag } from '@tabler/icons-react';
import { Badge } from '../../web/src/shared/ui/Badge';
import { Button } from '../../web/src/shared/ui/Button';
import { Card } from '../../web/src/shared/ui/Card';
import { EmptyState } from '../../web/src/shared/ui/EmptyState';
import { Notice } from '../../web/src/shared/ui/Notice';
import { Skeleton } from '../../web/src/shared/ui/Skeleton';
import { Spinner } from '../../web/src/shared/ui/Spinner';
import { Column, Row } from '../support/layout';

const meta = { title: 'Shared/Feedback', component: Notice } satisfies Meta<typeof Notice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Notices: Story = {
  render: () => (
    <Column>
      <Notice>Kostenlose Lieferung ab 30,00 €.</Notice>
      <Notice tone="success">Vielen Dank für Ihre Bewertung!</Notice>
      <Notice tone="warning" title="Derzeit haben wir leider geschlossen.">
        Wir öffnen wieder um 17:00 Uhr.
      </Notice>
      <Notice tone="error" action={<Button size="sm">Erneut versuchen</Button>}>
        Termine konnten nicht geladen werden.
      </Notice>
    </Column>
  ),
};

export const Badges: Story = {
  render: () => (
    <Row>
      {(['neutral', 'accent', 'info', 'success', 'warning', 'error'] as const).map((tone) => (
        <Badge key={tone} tone={tone}>
          {tone}
        </Badge>
      ))}
    </Row>
  ),
};

export const Loading: Story = {
  render: () => (
    <Column>
      <Card title="Warenkorb" action={<Spinner label="Wird geladen" />}>
        <Skeleton width="60%" />
        <Skeleton height="6rem" />
      </Card>
    </Column>
  ),
};

export const Empty: Story = {
  render: () => (
    <EmptyState
      icon={<IconShoppingBag />}
      title="Keine Produkte im Warenkorb!"
      action={<Button>Zurück zur Übersicht</Button>}
    />
  ),
};

import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { paymentMethodLabels } from '../../shared/format/labels';
import { Badge } from '../../shared/ui/Badge';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { MethodSwitch } from './MethodSwitch';
import { ProviderCard } from './ProviderCard';
import { BranchPaymentsDocument } from './settings.generated';
import { SettingsPage } from './SettingsPage';

export function PaymentSettings() {
  return (
    <SettingsPage
      title="Zahlungsarten"
      subtitle="Kunden sehen eine Zahlungsart, wenn sie hier und in der Filiale eingeschaltet ist."
    >
      {(editor) => (
        <>
          <Card title="Bei der Übergabe">
            <SwitchField {...editor.bind('enableCash')} />
            <MethodSwitch
              editor={editor}
              name="enableATMCard"
              plugin="enablePluginATMCard"
              description="Kunden zahlen an Ihrem eigenen Kartenterminal."
            />
            <MethodSwitch
              editor={editor}
              name="enableHydroAGVoucher"
              plugin="enablePluginHydroAGVoucher"
              description="Kunden geben Hydro-AG-Gutscheine ab."
            />
          </Card>
          <ProviderCard editor={editor} method="DATATRANS" />
          <ProviderCard editor={editor} method="STRIPE" />
          <BranchMethods />
        </>
      )}
    </SettingsPage>
  );
}

function BranchMethods() {
  const query = useQuery(BranchPaymentsDocument, { fetchPolicy: 'no-cache' });
  useErrorEntry(query, LOAD_FAILURE);
  const branches = (query.data ?? query.previousData)?.storeBranches;
  if (!branches) return null;
  return (
    <Card title="Was Kunden derzeit wählen können">
      {branches.length === 0 && <Text c="dimmed">Es gibt noch keine öffentliche Filiale.</Text>}
      <Rows>
        {branches.map(({ id, name, paymentMethods }) => (
          <Row
            key={id}
            title={name}
            action={
              <Button
                component={Link}
                to={`/branches/${id}`}
                variant="default"
                size="xs"
                aria-label={`${name} bearbeiten`}
              >
                Bearbeiten
              </Button>
            }
          >
            {paymentMethods.map((method) => paymentMethodLabels[method]).join(', ') || (
              <Badge tone="warning">Keine Zahlungsart</Badge>
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

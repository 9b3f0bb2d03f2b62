import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { paymentMethodLabels } from '../../shared/format/labels';
import { Badge } from '../../shared/ui/Badge';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { BranchPaymentsDocument } from './settings.generated';
import { SettingsPage, type SettingsEditor } from './SettingsPage';
import type { SwitchName } from './values';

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
          <Card
            title="Online"
            description="Online-Zahlung wird Kunden erst angeboten, wenn der Anbieter angebunden ist."
          >
            <MethodSwitch
              editor={editor}
              name="enableDatatrans"
              plugin="enablePluginDatatrans"
              description="Kunden zahlen beim Bestellen auf der Seite von Datatrans."
            />
            <MethodSwitch
              editor={editor}
              name="enableStripe"
              plugin="enablePluginStripe"
              description="Kunden zahlen beim Bestellen auf der Seite von Stripe."
            />
          </Card>
          <BranchMethods />
        </>
      )}
    </SettingsPage>
  );
}

interface MethodSwitchProps {
  editor: SettingsEditor;
  name: SwitchName;
  plugin: SwitchName;
  description: string;
}

/** A method needs its plugin too, so turning it on turns on both. */
export function MethodSwitch({
  editor: { form, bind },
  name,
  plugin,
  description,
}: MethodSwitchProps) {
  const { field, label } = bind(name);
  function set(isOn: boolean) {
    field.set(isOn);
    if (isOn) form.at(plugin).set(true);
  }
  const value = field.value && form.value[plugin];
  return <SwitchField field={{ ...field, value, set }} label={label} description={description} />;
}

function BranchMethods() {
  const query = useQuery(BranchPaymentsDocument, { fetchPolicy: 'no-cache' });
  useErrorEntry(query, 'Daten konnten nicht geladen werden.');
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

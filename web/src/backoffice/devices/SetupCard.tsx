import { List, Text } from '@mantine/core';
import type { DeviceProtocol } from '../../shared/api/schema.generated';
import { Card } from '../kit/page/Card';
import { protocols } from './protocols';

export function SetupCard({ protocol }: { protocol: DeviceProtocol }) {
  const { steps } = protocols[protocol];
  if (!steps) {
    return (
      <Card title="Wozu es dient">
        <Text>
          Das Gerät erfährt von neuen und verpassten Bestellungen seiner Filiale, auch wenn gerade
          niemand auf den Bildschirm schaut.
        </Text>
      </Card>
    );
  }
  return (
    <Card title="So geht’s">
      <List type="ordered" size="sm" spacing="xs">
        {steps.map((step) => (
          <List.Item key={step}>{step}</List.Item>
        ))}
      </List>
    </Card>
  );
}

import { Notice } from '../../shared/ui/Notice';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Columns } from '../kit/page/Page';
import { Timestamp } from '../kit/page/Timestamp';
import { RecordPage } from '../kit/resource/RecordPage';
import { DeliveriesCard } from './DeliveriesCard';
import { PingButton } from './PingButton';
import { webhooks } from './resource';
import { SecretCard } from './SecretCard';
import { blank, WebhookFields } from './WebhookFields';
import { WebhookRecordDocument, WebhookUpdateDocument } from './webhooks.generated';
import { WebhookState } from './WebhookState';

export function WebhookPage() {
  return (
    <RecordPage
      resource={webhooks}
      query={WebhookRecordDocument}
      update={WebhookUpdateDocument}
      blank={blank}
      toValues={({ name, url, events, branchIds, isEnabled }) => ({
        name,
        url,
        events,
        branchIds,
        isEnabled,
      })}
      toInput={(values) => values}
      title={({ name }) => name}
      badge={(webhook) => <WebhookState webhook={webhook} />}
    >
      {(form, webhook) =>
        webhook && (
          <>
            {webhook.failingSince && (
              <Notice tone="error">
                Störung seit <Timestamp at={webhook.failingSince} />: {webhook.lastError}
              </Notice>
            )}
            <Columns
              aside={
                <>
                  <Card title="Zustand">
                    <SwitchField
                      field={form.at('isEnabled')}
                      label="Eingeschaltet"
                      description="Was geschieht, während er aus ist, wird nicht nachgeholt."
                    />
                    <PingButton id={webhook.id} hasUnsavedChanges={form.isDirty} />
                  </Card>
                  <SecretCard webhook={webhook} />
                </>
              }
            >
              <Card title="Empfänger">
                <WebhookFields form={form} />
              </Card>
            </Columns>
            <DeliveriesCard webhook={webhook} />
          </>
        )
      }
    </RecordPage>
  );
}

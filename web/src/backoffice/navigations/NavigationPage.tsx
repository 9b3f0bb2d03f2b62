import { IdentifierField } from '../kit/fields/IdentifierField';
import { Card } from '../kit/page/Card';
import { RecordPage } from '../kit/resource/RecordPage';
import {
  NavigationCreateDocument,
  NavigationRecordDocument,
  NavigationUpdateDocument,
} from './navigations.generated';
import { NavigationTree } from './NavigationTree';
import { nameOf, navigations } from './resource';
import { toItemInputs, toItems, type Item } from './tree';

const blank = { identifier: '', items: [] as Item[] };

export function NavigationPage() {
  return (
    <RecordPage
      resource={navigations}
      query={NavigationRecordDocument}
      create={NavigationCreateDocument}
      update={NavigationUpdateDocument}
      blank={blank}
      toValues={({ identifier, items }) => ({ identifier, items: toItems(items) })}
      toInput={({ identifier, items }) => ({ identifier, items: toItemInputs(items) })}
      title={nameOf}
      width="narrow"
    >
      {(form) => (
        <>
          <Card>
            <IdentifierField
              field={form.at('identifier')}
              description="Der Shop zeigt main als Menü und footer am Ende jeder Seite."
            />
          </Card>
          <Card
            title="Einträge"
            description="Ziehen Sie einen Eintrag nach rechts, um ihn unterzuordnen. Drei Ebenen sind möglich."
          >
            <NavigationTree field={form.at('items')} />
          </Card>
        </>
      )}
    </RecordPage>
  );
}

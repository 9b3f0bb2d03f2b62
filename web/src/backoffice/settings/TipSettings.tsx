import { SwitchField } from '../kit/fields/ChoiceFields';
import type { Reading } from '../kit/fields/notation';
import { ParsedInput } from '../kit/fields/ParsedInput';
import { Card } from '../kit/page/Card';
import type { SettingsEditor } from './SettingsPage';

function readPercentages(text: string): Reading<number[]> {
  const words = text.split(/[\s,;%]+/).filter(Boolean);
  return words.every((word) => /^\d{1,3}$/.test(word))
    ? { value: words.map(Number) }
    : { error: 'Bitte geben Sie ganze Zahlen wie 5, 10, 15 ein.' };
}

export function TipSettings({ bind }: Pick<SettingsEditor, 'bind'>) {
  return (
    <Card
      title="Trinkgeld"
      description="Es wird mit der Bestellung bezahlt und zählt weder zum Umsatz noch zur Steuer."
    >
      <SwitchField
        {...bind('enableTips')}
        description="Gilt für alle Filialen, bei denen nichts anderes eingestellt ist."
      />
      <ParsedInput<number[]>
        {...bind('tipPercentages')}
        description="Bis zu vier Prozentsätze, etwa 5, 10, 15. Einen eigenen Betrag können Kunden immer eingeben."
        read={readPercentages}
        write={(percentages) => percentages.join(', ')}
        placeholderValue={[]}
      />
    </Card>
  );
}

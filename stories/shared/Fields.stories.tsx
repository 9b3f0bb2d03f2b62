import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconCalendarTime } from '@tabler/icons-react';
import { expect, fn } from 'storybook/test';
import { Checkbox, ChoiceGroup, Radio } from '../../web/src/shared/ui/Choice';
import { PickerField } from '../../web/src/shared/ui/PickerField';
import { SelectField } from '../../web/src/shared/ui/SelectField';
import { TextArea, TextField } from '../../web/src/shared/ui/TextField';
import { Column } from '../support/layout';

const meta = {
  title: 'Shared/Fields',
  component: TextField,
  args: { label: 'E-Mail', required: true },
  decorators: [
    (Story) => (
      <Column>
        <Story />
      </Column>
    ),
  ],
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Text: Story = { args: { hint: 'Für die Bestätigung.' } };

export const Invalid: Story = {
  args: { error: 'Bitte geben Sie Ihre E-Mail-Adresse an.' },
  async play({ args, canvas }) {
    await expect(canvas.getByRole('textbox')).toBeInvalid();
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(args.error);
  },
};

export const OtherControls: Story = {
  render: () => (
    <>
      <TextArea label="Kommentar" />
      <SelectField
        label="Land"
        options={[
          { value: 'AT', label: 'Österreich' },
          { value: 'CH', label: 'Schweiz' },
        ]}
      />
      <PickerField
        name="appointment"
        label="Wunschtermin"
        icon={<IconCalendarTime />}
        value="So bald wie möglich"
        onClick={fn()}
      />
    </>
  ),
};

export const Choices: Story = {
  render: () => (
    <>
      <ChoiceGroup label="Größe" hint="Bitte wählen Sie eine.">
        <Radio name="size" label="Normal" defaultChecked />
        <Radio name="size" label="Groß" aside="+ 2,00 €" />
      </ChoiceGroup>
      <Checkbox label="Ich bestelle für eine Firma" defaultChecked />
      <Checkbox label="Ich akzeptiere die AGB." error="Bitte akzeptieren Sie die AGB." />
    </>
  ),
};

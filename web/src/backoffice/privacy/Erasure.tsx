import { useApolloClient } from '@apollo/client/react';
import { List, Text } from '@mantine/core';
import { RefusedError } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { PersonInput } from '../../shared/api/schema.generated';
import { counted } from '../../shared/format/number';
import { Notice } from '../../shared/ui/Notice';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { refetchScreen } from '../kit/resource/resource';
import { ORDERS, REQUESTS } from './counts';
import {
  PersonalDataAnonymizeDocument,
  type FindingsFragment,
  type PersonalDataAnonymizeMutation,
} from './privacy.generated';

export type Erasure = NonNullable<PersonalDataAnonymizeMutation['result']['erasure']>;

interface ErasureDialogProps {
  person: PersonInput;
  found: FindingsFragment;
  onErased: (erasure: Erasure) => void;
  onClose: () => void;
}

export function ErasureDialog({ person, found, onErased, onClose }: ErasureDialogProps) {
  const client = useApolloClient();
  const form = useForm({});
  const { openOrderCount, formRequestCount, fileCount } = found;
  const endedCount = found.orderCount - openOrderCount;

  async function erase() {
    const { erasure } = await mutate(client, PersonalDataAnonymizeDocument, { input: person });
    if (!erasure) throw new RefusedError([]);
    onErased(erasure);
    void refetchScreen(client);
  }

  return (
    <FormDialog
      form={form}
      title="Daten anonymisieren?"
      submitLabel="Endgültig anonymisieren"
      failure="Die Daten konnten nicht anonymisiert werden."
      isDestructive
      onSubmit={erase}
      onClose={onClose}
    >
      {found.names.length > 0 && <Text fw={600}>{found.names.join(', ')}</Text>}
      <List spacing="xs" size="sm" listStyleType="disc">
        {endedCount > 0 && (
          <List.Item>
            {counted(endedCount, [
              'beendete Bestellung verliert',
              'beendete Bestellungen verlieren',
            ])}{' '}
            Name, Kontaktdaten und alle frei eingegebenen Texte. Produkte, Summen und Umsatz
            bleiben.
          </List.Item>
        )}
        {formRequestCount > 0 && (
          <List.Item>
            {counted(formRequestCount, ['Anfrage wird', 'Anfragen werden'])} gelöscht.
          </List.Item>
        )}
        {fileCount > 0 && (
          <List.Item>
            {counted(fileCount, ['Datei wird', 'Dateien werden'])} mit ihrer Bestellung oder Anfrage
            entfernt.
          </List.Item>
        )}
      </List>
      {openOrderCount > 0 && (
        <Notice
          tone="warning"
          title={counted(openOrderCount, ['Bestellung läuft noch', 'Bestellungen laufen noch'])}
        >
          Laufende Bestellungen werden wie gewohnt ausgeführt und eine Stunde nach ihrem Ende von
          selbst anonymisiert.
        </Notice>
      )}
      <Text>
        Das lässt sich nicht rückgängig machen. Exportieren Sie vorher, was Sie als Beleg
        aufbewahren müssen.
      </Text>
    </FormDialog>
  );
}

export function ErasureReport({ erasure }: { erasure: Erasure }) {
  const { anonymizedOrderCount, deletedFormRequestCount, waitingOrderCount } = erasure;
  return (
    <>
      <Notice tone="success" role="status" title="Erledigt">
        {counted(anonymizedOrderCount, ORDERS)} anonymisiert,{' '}
        {counted(deletedFormRequestCount, REQUESTS)} gelöscht.
        {waitingOrderCount > 0 &&
          ` ${counted(waitingOrderCount, ['Bestellung folgt', 'Bestellungen folgen'])} von selbst, laufende eine Stunde nach ihrem Ende.`}
      </Notice>
      <Notice title="Was außerhalb des Shops bleibt">
        Sicherungen, E-Mails in Ihrem Postfach, gedruckte Bons, Exporte sowie Zahlungs- und
        SMS-Anbieter können die Daten noch enthalten.
      </Notice>
    </>
  );
}

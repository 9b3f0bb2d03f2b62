import type { ApolloClient } from '@apollo/client';
import { IconInbox } from '@tabler/icons-react';
import { mutate } from '../../shared/api/mutate';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { FormRequestDeleteDocument, FormRequestMarkDoneDocument } from './resource.generated';

export const requests: Resource = {
  path: '/inbox',
  singular: 'Anfrage',
  plural: 'Anfragen',
  icon: IconInbox,
  writers: ADMINS,
  remove: FormRequestDeleteDocument,
  removeHint: 'Die mitgeschickten Dateien werden mit der Anfrage gelöscht.',
};

export const senderOf = (request: { firstName: string; lastName: string }) =>
  `${request.firstName} ${request.lastName}`;

export async function setDone(client: ApolloClient, id: string, isDone: boolean) {
  await mutate(client, FormRequestMarkDoneDocument, { id, isDone });
}

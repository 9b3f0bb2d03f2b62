import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { RefusedError, type Outcome } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { toEditionInput, type Edition } from './edition';
import {
  SiteDraftDiscardDocument,
  SiteDraftSaveDocument,
  SitePublishDocument,
  SiteRecordDocument,
  SiteUnpublishDocument,
  SiteVersionRestoreDocument,
} from './sites.generated';

/** Writes wait for each other, so one that hangs must not hold up the rest for good. */
const TIMEOUT_MS = 20_000;

interface Answer<Site> {
  result: Outcome & { site?: Site | null };
}

function required<Site>(site: Site | null | undefined): Site {
  if (site) return site;
  throw new RefusedError([{ code: 'NOT_FOUND', message: 'Diese Seite wurde gelöscht.' }]);
}

/** What the editor asks of the server about one page. Each answers with the page, or throws. */
export function siteRequests(client: ApolloClient, id: string) {
  const options = () => ({
    fetchPolicy: 'no-cache' as const,
    context: { fetchOptions: { signal: AbortSignal.timeout(TIMEOUT_MS) } },
  });

  async function write<Site, Variables extends OperationVariables>(
    document: TypedDocumentNode<Answer<Site>, Variables>,
    variables: NoInfer<Variables>,
  ) {
    return required((await mutate(client, document, variables, options())).site);
  }

  return {
    save: (edition: Edition, revision?: number) =>
      write(SiteDraftSaveDocument, { id, revision, input: toEditionInput(edition) }),
    publish: (revision: number) => write(SitePublishDocument, { id, revision }),
    unpublish: (revision: number) => write(SiteUnpublishDocument, { id, revision }),
    discard: (revision: number) => write(SiteDraftDiscardDocument, { id, revision }),
    restore: (versionId: string, revision: number) =>
      write(SiteVersionRestoreDocument, { id, revision, versionId }),
    async load() {
      const variables = { id };
      const { data } = await client.query({ query: SiteRecordDocument, variables, ...options() });
      return required(data?.record);
    },
  };
}

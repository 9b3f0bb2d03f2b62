import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import type { Previewed } from '../../sections/previewMessages';
import type { ShownContent } from '../../sections/schema/shown';
import { errorMessage } from '../../shared/api/errors';
import { ContentPreviewDocument } from './Preview.generated';

const RETRY_MS = 3000;

/** Has the server prepare what was typed for display. The last result stays until the next. */
export function useShownContent(previewed?: Previewed) {
  const client = useApolloClient();
  const [shown, setShown] = useState<{ page: Previewed['page']; content: ShownContent }>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    if (!previewed) return;
    const { page, content } = previewed;
    let isCurrent = true;

    async function load() {
      if (!isCurrent) return;
      try {
        const { data } = await client.query({
          query: ContentPreviewDocument,
          variables: { content },
          fetchPolicy: 'no-cache',
        });
        if (!isCurrent || !data) return;
        setShown({ page, content: data.contentPreview });
        setFailure(undefined);
      } catch (error) {
        if (!isCurrent) return;
        setFailure(errorMessage(error, 'Vorschau konnte nicht aktualisiert werden.'));
        setTimeout(() => void load(), RETRY_MS);
      }
    }

    void load();
    return () => {
      isCurrent = false;
    };
  }, [client, previewed]);

  return { shown, failure };
}

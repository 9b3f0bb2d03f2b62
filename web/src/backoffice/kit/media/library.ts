import { skipToken, useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../../shared/api/errorEntries';
import { imageUrl } from '../../../shared/images/imageUrl';
import { fileExtensions } from '../../../shared/item/upload';
import { FileChoicesDocument, ImageChoicesDocument } from './media.generated';

export type MediaKind = 'image' | 'file';

/** An image or a file, as pickers show it. */
export interface MediaItem {
  id: string;
  name: string;
  preview: string;
}

export const libraries = {
  image: {
    endpoint: '/api/images',
    extensions: ['jpg', 'jpeg', 'png', 'gif', 'webp'],
    hint: 'JPG, PNG, GIF oder WebP, bis 15 MB',
    singular: 'Bild',
    plural: 'Bilder',
  },
  file: {
    endpoint: '/api/uploads',
    extensions: fileExtensions,
    hint: 'PDF, Office-Dokumente, Bilder, Videos oder ZIP, bis 15 MB',
    singular: 'Datei',
    plural: 'Dateien',
  },
};

/** The newest items of a library that match; none without a filter. */
export function useLibrary(
  kind: MediaKind,
  first: number,
  filter?: { ids: string[] } | { search: string },
) {
  const fetchPolicy = 'cache-and-network';
  const images = useQuery(
    ImageChoicesDocument,
    filter && kind === 'image' ? { variables: { first, filter }, fetchPolicy } : skipToken,
  );
  const files = useQuery(
    FileChoicesDocument,
    filter && kind === 'file'
      ? { variables: { first, filter: { ...filter, origin: 'LIBRARY' } }, fetchPolicy }
      : skipToken,
  );
  const query = kind === 'image' ? images : files;
  useErrorEntry(query, `${libraries[kind].plural} konnten nicht geladen werden.`);

  const list = (query.data ?? query.previousData)?.list;
  const items = list?.edges.map(({ node }): MediaItem => ({
    id: node.id,
    name: node.name,
    preview: node.__typename === 'Image' ? imageUrl(node, 'tiny') : node.previewUrl,
  }));
  return { items, hasMore: list?.pageInfo.hasNextPage, isLoading: query.loading, query };
}

import { useQuery } from '@apollo/client/react';
import { definitionOf } from '../../sections/schema/definitions';
import { BlockOptionsDocument } from '../kit/fields/options.generated';
import { asGroup, summaryOf, type Section } from './sections';

/** What tells a section from its neighbours: its first words, or the name of the block it shows. */
export function SectionSummary({ section: { type, value } }: { section: Section }) {
  const field = definitionOf(type)?.value;
  const { block } = asGroup(value);
  if (typeof block === 'number' || typeof block === 'string') return <BlockName id={`${block}`} />;
  return field && summaryOf(field, value);
}

function BlockName({ id }: { id: string }) {
  const { data } = useQuery(BlockOptionsDocument, {
    variables: { first: 1, filter: { ids: [id] } },
    fetchPolicy: 'cache-and-network',
  });
  return data && (data.list.edges[0]?.node.label ?? 'Nicht mehr vorhanden');
}

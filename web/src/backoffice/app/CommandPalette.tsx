import { useApolloClient } from '@apollo/client/react';
import { Loader } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Spotlight } from '@mantine/spotlight';
import { IconSearch, type Icon } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { LOAD_FAILURE } from '../../shared/api/errors';
import { useStaff } from '../session/staff';
import type { SearchHit } from './feature';
import { navigationEntries, searchSources, settingsPages } from './registry';

interface Results {
  term: string;
  groups: { label: string; hits: (SearchHit & { icon: Icon })[] }[];
  hasFailed: boolean;
}

const nothing: Results = { term: '', groups: [], hasFailed: false };

const settingsScreens = settingsPages.map((page) => ({
  ...page,
  to: page.path,
  keywords: page.description,
}));

/** Asks every source that the user may read; one that fails does not hide the others. */
function useRecordSearch(term: string): Results {
  const client = useApolloClient();
  const { can } = useStaff();
  const [settledTerm] = useDebouncedValue(term, 200);
  const [results, setResults] = useState(nothing);

  useEffect(() => {
    if (!settledTerm) return;
    let isCurrent = true;
    const searches = searchSources
      .filter((source) => can(source.roles))
      .map(async ({ group, icon, find }) => ({
        label: group,
        hits: (await find(client, settledTerm)).map((hit) => ({ ...hit, icon })),
      }));
    void Promise.allSettled(searches).then((answers) => {
      const groups = answers.flatMap((answer) => ('value' in answer ? [answer.value] : []));
      const hasFailed = groups.length < answers.length;
      if (isCurrent) setResults({ term: settledTerm, groups, hasFailed });
    });
    return () => {
      isCurrent = false;
    };
  }, [can, client, settledTerm]);

  return results.term === term ? results : nothing;
}

export function CommandPalette() {
  const { can } = useStaff();
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  const term = query.trim();
  const records = useRecordSearch(term);
  const isSearching = records.term !== term;

  const screens = [...navigationEntries, ...(term ? settingsScreens : [])].filter(
    ({ label, keywords = '', roles }) =>
      can(roles) && `${label} ${keywords}`.toLowerCase().includes(term.toLowerCase()),
  );
  const groups: Results['groups'] = [{ label: 'Bereiche', hits: screens }, ...records.groups];
  const found = groups.filter((group) => group.hits.length > 0);

  return (
    <Spotlight.Root
      query={query}
      onQueryChange={setQuery}
      shortcut="mod + K"
      tagsToIgnore={[]}
      scrollable={found.length > 0}
      maxHeight={440}
      centered={false}
      overlayProps={{ blur: 0 }}
      attributes={{ content: { 'aria-label': 'Suche' } }}
    >
      <Spotlight.Search
        aria-label="Suchbegriff"
        placeholder="Bestellung, Produkt, Seite …"
        leftSection={<IconSearch size={20} />}
        rightSection={isSearching && <Loader size="xs" />}
        onKeyDown={(event) => {
          const hasSelection = document.querySelector('[data-action][data-selected]');
          if (event.key !== 'Enter' || hasSelection) return;
          document.querySelector<HTMLElement>('[data-action]')?.click();
        }}
      />
      <Spotlight.ActionsList>
        {found.map(({ label, hits }) => (
          <Spotlight.ActionsGroup key={label} label={label}>
            {hits.map((hit) => (
              <Spotlight.Action
                key={hit.to}
                label={hit.label}
                description={hit.description}
                leftSection={<hit.icon size={18} stroke={1.75} />}
                onClick={() => void navigate(hit.to)}
              />
            ))}
          </Spotlight.ActionsGroup>
        ))}
        {records.hasFailed && <Spotlight.Empty>{LOAD_FAILURE}</Spotlight.Empty>}
        {found.length === 0 && !records.hasFailed && (
          <Spotlight.Empty>
            {isSearching ? 'Suche läuft …' : 'Leider wurden keine Ergebnisse gefunden.'}
          </Spotlight.Empty>
        )}
      </Spotlight.ActionsList>
    </Spotlight.Root>
  );
}

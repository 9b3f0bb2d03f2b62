import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';

interface SearchInputProps {
  label: string;
  value: string;
  /** Called once the typing pauses. */
  onSearch: (term: string) => void;
}

export function SearchInput({ label, value, onSearch }: SearchInputProps) {
  const [draft, setDraft] = useState<string>();
  if (draft === value) setDraft(undefined);
  const search = useDebouncedCallback(onSearch, 250);
  return (
    <TextInput
      type="search"
      flex="1 1 220px"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        search(target.value);
      }}
    />
  );
}

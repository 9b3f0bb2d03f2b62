import 'graphiql/style.css';
import { GraphiQL } from 'graphiql';
import { useEffect, useRef, useState } from 'react';
import guide from '../../../../docs/partners.md?raw';
import { examplesIn } from './examples';
import { createFetcher } from './fetcher';
import styles from './Screen.module.css';
import { keepAccessible } from './accessibility';

// GraphiQL drops the first tab's variables, so the guide starts with an example that has none.
const exampleTabs = examplesIn(guide).map(({ query, variables }) => ({ query, variables }));

/** GraphiQL, with the partner guide's examples. The token lives in its input and nowhere else. */
export function Screen() {
  const tokenInput = useRef<HTMLInputElement>(null);
  const [fetcher] = useState(() => createFetcher(() => tokenOf(tokenInput.current)));
  useEffect(() => {
    document.title = 'API-Explorer';
  }, []);

  return (
    <div className={styles.screen}>
      <header className={styles.header}>
        <div>
          <h1>API-Explorer</h1>
          <p>Alle Anfragen wirken auf die echten Daten dieses Shops.</p>
        </div>
        <div className={styles.token}>
          <label htmlFor="token">Token</label>
          <input
            id="token"
            ref={tokenInput}
            type="password"
            autoComplete="one-time-code"
            placeholder="Wird nicht gespeichert"
          />
          <a href="/backend#/tokens" target="_blank" rel="noreferrer">
            Token erstellen
          </a>
        </div>
      </header>
      <main ref={keepAccessible} className={styles.editor} lang="en">
        <GraphiQL
          fetcher={fetcher}
          defaultTabs={exampleTabs}
          defaultEditorToolsVisibility="variables"
          shouldPersistHeaders={false}
          // Variables may hold an order's hash or a password, so nothing outlasts the browser tab.
          storage={sessionStorage}
          forcedTheme="light"
        />
      </main>
    </div>
  );
}

function tokenOf(input: HTMLInputElement | null) {
  return (input?.value ?? '').trim().replace(/^Bearer\s+/i, '');
}

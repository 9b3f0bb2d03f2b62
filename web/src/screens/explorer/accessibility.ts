// GraphiQL has no options for any of this, so its elements are corrected as they appear.

interface EditorElement extends HTMLElement {
  CodeMirror: {
    getOption(name: 'screenReaderLabel'): string | null;
    setOption(name: 'screenReaderLabel', label: string): void;
    addKeyMap(keys: Record<string, false>): void;
    getScrollerElement(): HTMLElement;
  };
}

/** Names an editor, and lets the Tab key leave it. */
function correctEditor(element: EditorElement) {
  const editor = element.CodeMirror;
  if (editor.getOption('screenReaderLabel')) return;
  const pane = element.closest('section');
  const name = pane?.matches('.graphiql-editor-tool') ? 'Variables or headers' : pane?.ariaLabel;
  editor.setOption('screenReaderLabel', name ?? 'Editor');
  editor.addKeyMap({ Tab: false, 'Shift-Tab': false });
  editor.getScrollerElement().tabIndex = 0;
}

/** Screen readers skip the buttons inside a tab, so the tabs become a plain list of buttons. */
function correctTab(tab: Element) {
  tab.parentElement?.removeAttribute('role');
  tab.removeAttribute('role');
  tab.ariaCurrent = tab.ariaSelected;
  tab.removeAttribute('aria-selected');
}

/** A ref for the element around GraphiQL. */
export function keepAccessible(root: HTMLElement) {
  function correct() {
    root.querySelectorAll<EditorElement>('.CodeMirror').forEach(correctEditor);
    root.querySelectorAll('.graphiql-tab[aria-selected]').forEach(correctTab);
  }
  const observer = new MutationObserver(correct);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['aria-selected'] });
  correct();
  return () => observer.disconnect();
}

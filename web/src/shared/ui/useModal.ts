import { useLayoutEffect, useRef } from 'react';

/** A ref that keeps its `<dialog>` open as a modal while it is mounted. */
export function useModal() {
  const ref = useRef<HTMLDialogElement>(null);
  // Closing before React removes the element makes the browser give the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return ref;
}

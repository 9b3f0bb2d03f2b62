import { useLayoutEffect, useRef } from 'react';

/** The page stops scrolling behind a modal; this keeps it from jumping into the scrollbar's room. */
function noteScrollbarWidth() {
  if (document.querySelector('dialog:modal')) return;
  const page = document.documentElement;
  page.style.setProperty('--scrollbar-width', `${window.innerWidth - page.clientWidth}px`);
}

/** A ref that keeps its `<dialog>` open as a modal while it is mounted. */
export function useModal() {
  const ref = useRef<HTMLDialogElement>(null);
  // Closing before React removes the element makes the browser give the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    noteScrollbarWidth();
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return ref;
}

import { useRef, useState } from 'react';
import { errorMessage } from '../../shared/api/errors';
import { sendImport, type ImportOptions, type Progress, type Report } from './request';

interface ImportState {
  file?: File;
  /** How the file is read; what is missing is worked out by the server. */
  reading: ImportOptions;
  report?: Report;
  progress?: Progress;
  failure?: string;
  isStored?: boolean;
}

const CHECK_FAILED = 'Die Datei konnte nicht geprüft werden. Bitte wählen Sie sie noch einmal.';
// Without an answer the outcome is unknown, but importing twice does no harm.
const STORE_FAILED =
  'Der Import wurde nicht bestätigt. Bitte versuchen Sie es erneut; dabei entsteht nichts doppelt.';

/** Tries a file out after every correction, and stores it on request. */
export function useImport() {
  const [state, setState] = useState<ImportState>({ reading: {} });
  const latest = useRef(0);

  async function send(file: File, reading: ImportOptions, more: ImportOptions) {
    const turn = ++latest.current;
    const patch = (changes: Partial<ImportState>) => {
      if (turn === latest.current) setState((now) => ({ ...now, ...changes }));
    };
    patch({ file, reading, failure: undefined, progress: { stage: 'sending', done: 0, total: 1 } });
    try {
      const report = await sendImport(file, { ...reading, ...more }, (progress) =>
        patch({ progress }),
      );
      patch({ report, isStored: !more.isDryRun, progress: undefined });
    } catch (error) {
      patch({
        failure: errorMessage(error, more.isDryRun ? CHECK_FAILED : STORE_FAILED),
        progress: undefined,
      });
    }
  }

  const { file, reading } = state;
  return {
    ...state,
    choose(next: File) {
      setState({ reading: {} });
      // A corrected copy of the same file keeps the corrections made here.
      void send(next, next.name === file?.name ? reading : {}, { isDryRun: true });
    },
    correct(changes: ImportOptions) {
      if (file) void send(file, { ...reading, ...changes }, { isDryRun: true });
    },
    store(placement: ImportOptions) {
      if (file) void send(file, reading, placement);
    },
    reset: () => setState({ reading: {} }),
  };
}

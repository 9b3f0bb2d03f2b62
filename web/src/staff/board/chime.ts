import { useEffect, useSyncExternalStore } from 'react';

const NOTES_HZ = [784, 988, 1319];
const NOTE_SECONDS = 0.16;
const RING_SECONDS = 0.6;
const REPEAT_MS = 4_000;

let shared: AudioContext | undefined;
const audio = () => (shared ??= new AudioContext());

/** Browsers stay silent until someone has touched the page, and may again after a call or sleep. */
export function unlockSound() {
  audio()
    .resume()
    .catch(() => undefined);
}

function playChime() {
  const context = audio();
  // Notes queued while it is blocked would all sound at once later.
  if (context.state !== 'running') return;
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain
      .setValueAtTime(0.5, start)
      .exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}

function watchAudio(onChange: () => void) {
  const watching = new AbortController();
  const { signal } = watching;
  audio().addEventListener('statechange', onChange, { signal });
  window.addEventListener('click', unlockSound, { signal });
  window.addEventListener('keydown', unlockSound, { signal });
  return () => watching.abort();
}

/** Repeats the chime while `isRinging`, and reports whether the browser keeps it from sounding. */
export function useChime(isRinging: boolean): { isBlocked: boolean } {
  const isBlocked = useSyncExternalStore(watchAudio, () => audio().state !== 'running');
  useEffect(() => {
    if (!isRinging || isBlocked) return;
    playChime();
    const timer = setInterval(playChime, REPEAT_MS);
    return () => clearInterval(timer);
  }, [isRinging, isBlocked]);
  return { isBlocked };
}

import {
  IconCheck,
  IconDots,
  IconDotsVertical,
  IconDownload,
  IconShare2,
  IconSquarePlus,
  type Icon,
} from '@tabler/icons-react';
import styles from './install.module.css';
import type { Platform } from './platform';

type Step = [Icon, string];

const confirm: Step = [IconCheck, 'Bestätigen Sie mit „Installieren“ oder „Hinzufügen“.'];

function stepsFor({ system, browser }: Platform): Step[] {
  if (system === 'ios') {
    return [
      [IconShare2, 'Tippen Sie in Ihrem Browser auf „Teilen“.'],
      [IconSquarePlus, 'Wählen Sie „Zum Home-Bildschirm“.'],
      [IconCheck, 'Bestätigen Sie mit „Hinzufügen“.'],
    ];
  }
  const openMenu: Step = [
    browser === 'edge' ? IconDots : IconDotsVertical,
    'Öffnen Sie das Menü Ihres Browsers.',
  ];
  if (system === 'android') {
    const choose = 'Wählen Sie „App installieren“ oder „Zum Startbildschirm hinzufügen“.';
    return [openMenu, [IconSquarePlus, choose], confirm];
  }
  const choices: Record<Platform['browser'], string> = {
    chrome: 'Wählen Sie „Streamen, speichern und teilen“ und dann „Seite als App installieren“.',
    edge: 'Wählen Sie „Apps“ und dann „Diese Website als App installieren“.',
    firefox: 'Legen Sie ein Lesezeichen an, oder öffnen Sie diese Seite in Chrome oder Edge.',
    other: 'Wählen Sie „Installieren“, „Zum Dock hinzufügen“ oder „Zum Startbildschirm“.',
  };
  const steps: Step[] = [openMenu, [IconDownload, choices[browser]]];
  return browser === 'firefox' ? steps : [...steps, confirm];
}

/** How to install by hand, where the browser offers no dialog for it. */
export function InstallSteps({ platform }: { platform: Platform }) {
  return (
    <ol className={styles.steps}>
      {stepsFor(platform).map(([StepIcon, text]) => (
        <li key={text}>
          <StepIcon aria-hidden />
          {text}
        </li>
      ))}
    </ol>
  );
}

import { Notice } from '../../shared/ui/Notice';
import { isLocalAddress } from '../kit/page/isLocalAddress';
import type { TableBranchFragment } from './tables.generated';

/** Why a scan would lead nowhere, said before the codes are on the tables. */
export function CodeWarnings({ branch, url }: { branch: TableBranchFragment; url: string }) {
  const { origin } = new URL(url);
  return (
    <>
      {!branch.isPublic && (
        <Notice tone="warning">
          Die Filiale ist nicht öffentlich. Bis sie es ist, öffnet ein Code keine Speisekarte.
        </Notice>
      )}
      {!(branch.isDineInEnabled && branch.isTableSelectionEnabled) && (
        <Notice tone="warning">
          Gäste können erst an einen Tisch bestellen, wenn in der Filiale „Dine In“ und
          „Tischauswahl“ eingeschaltet sind.
        </Notice>
      )}
      {isLocalAddress(url) && (
        <Notice tone="warning">
          Die Codes führen zu {origin}. Diese Adresse erreichen die Handys Ihrer Gäste nicht.
          Starten Sie Theke vor dem Drucken mit der öffentlichen Adresse Ihres Shops (--base-url).
        </Notice>
      )}
    </>
  );
}

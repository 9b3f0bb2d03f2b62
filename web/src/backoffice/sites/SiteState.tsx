import { Badge } from '../../shared/ui/Badge';

export function SiteState({ site }: { site: { isPublic: boolean; draft?: object | null } }) {
  if (!site.isPublic) return <Badge>Entwurf</Badge>;
  if (site.draft) return <Badge tone="warning">Öffentlich, mit Entwurf</Badge>;
  return <Badge tone="success">Öffentlich</Badge>;
}

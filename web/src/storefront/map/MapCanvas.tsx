import 'maplibre-gl/dist/maplibre-gl.css';
import { Map as MapLibre, Marker, NavigationControl, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import styles from './BranchMap.module.css';
import { resolveMapboxUrl, styleUrl, withBuildings } from './mapStyle';

setWorkerUrl(workerUrl);

export interface MapTarget {
  name: string;
  longitude: number;
  latitude: number;
}

const START_ZOOM = 13;

const locale = {
  'AttributionControl.ToggleAttribution': 'Quellenangaben ein- oder ausblenden',
  'CooperativeGesturesHandler.WindowsHelpText': 'Zum Zoomen Strg gedrückt halten und scrollen',
  'CooperativeGesturesHandler.MacHelpText': 'Zum Zoomen ⌘ gedrückt halten und scrollen',
  'CooperativeGesturesHandler.MobileHelpText': 'Bewegen Sie die Karte mit zwei Fingern',
  'NavigationControl.ZoomIn': 'Vergrößern',
  'NavigationControl.ZoomOut': 'Verkleinern',
};

/** The map itself. It starts above the town and flies down to the branch. */
export function MapCanvas(props: MapTarget & { onFail: () => void }) {
  const { name, longitude, latitude } = props;
  const { settings } = useShop();
  const { mapboxAccessToken: token, primaryColor: color } = settings;
  const { mapboxZoom: zoom, mapboxPitch: pitch, mapboxBearing: bearing } = settings;
  const style = styleUrl(settings.mapStyle, token);
  const container = useRef<HTMLDivElement>(null);
  const fail = useEffectEvent(props.onFail);

  useEffect(() => {
    const center: [number, number] = [longitude, latitude];
    const map = new MapLibre({
      container: container.current!,
      center,
      zoom: START_ZOOM,
      cooperativeGestures: true,
      locale: { ...locale, 'Map.Title': `Karte: ${name}`, 'Marker.Title': name },
      transformRequest: (url) => ({ url: resolveMapboxUrl(url, token) }),
    });
    map.setStyle(style, { validate: false, transformStyle: (_, next) => withBuildings(next) });
    map.addControl(new NavigationControl({ showCompass: false }));
    new Marker({ color }).setLngLat(center).addTo(map);

    // A missing icon or one lost tile leaves a usable map; no style or no tile at all does not.
    let hasStyle = false;
    let hasTile = false;
    map.on('style.load', () => (hasStyle = true));
    map.on('sourcedata', (event) => (hasTile ||= Boolean(event.tile)));
    map.on('error', (event) => {
      if (!hasStyle || ('sourceId' in event && !hasTile)) fail();
    });
    map.once('load', () => map.flyTo({ center, zoom, pitch, bearing, duration: 4000 }));
    return () => map.remove();
  }, [name, longitude, latitude, style, token, color, zoom, pitch, bearing]);

  return (
    <>
      <div ref={container} />
      {style.startsWith('mapbox://') && (
        <a
          href="https://www.mapbox.com/"
          target="_blank"
          rel="noreferrer"
          className={styles.provider}
        >
          Mapbox
        </a>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { encode } from 'uqr';
import { getCatalog } from '../../session/api.ts';
import { useFetched } from '../parts/use-fetched.ts';

/** The address at which others reach this server. A host's own `localhost` would lead them nowhere. */
export function useOrigin(): { origin: string; reachable: boolean } {
  const lanUrls = useFetched(getCatalog).value?.lanUrls;
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname))
    return { origin: location.origin, reachable: true };
  return { origin: lanUrls?.[0] ?? location.origin, reachable: lanUrls?.length !== 0 };
}

export function Invitation({ code, locked }: { code: string; locked: boolean }): JSX.Element {
  const { origin, reachable } = useOrigin();
  const link = `${origin}/c/${code}`;
  const { data, size } = encode(link, { border: 2, ecc: 'M' });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <div class="invitation">
      <svg
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={`QR code for ${link}`}
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={modules} fill="#000" />
      </svg>
      <div>
        <p class="muted">
          {locked ? 'The class is locked' : 'Open this link, or enter the code on the home page'}
        </p>
        <p class="link">{link}</p>
        <p class="room-code">{code}</p>
        {!reachable && (
          <p class="error">
            Only this computer can reach the server. Start it with <code>mergerace serve --lan</code>.
          </p>
        )}
      </div>
    </div>
  );
}

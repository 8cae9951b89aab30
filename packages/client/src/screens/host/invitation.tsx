import type { ProjectorView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { encode } from 'uqr';
import { CONSOLE } from '../../i18n/host.ts';
import { getCatalog } from '../../session/api.ts';
import { useFetched } from '../parts/use-fetched.ts';

const { t, rich } = CONSOLE;

/** The address at which others reach this server. A host's own `localhost` would lead them nowhere. */
export function useOrigin(): { origin: string; reachable: boolean } {
  const lanUrls = useFetched(getCatalog).value?.lanUrls;
  if (!/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname))
    return { origin: location.origin, reachable: true };
  return { origin: lanUrls?.[0] ?? location.origin, reachable: lanUrls?.length !== 0 };
}

interface Props {
  code: string;
  view: Pick<ProjectorView, 'invite' | 'locked'>;
}

export function Invitation({ code, view: { invite, locked } }: Props): JSX.Element {
  const { origin, reachable } = useOrigin();
  const path = `/c/${code}/${invite}`;
  return (
    <div class="invitation">
      <QrCode link={origin + path} />
      <div>
        <p class="muted">{t(locked ? 'locked' : 'how-to-join')}</p>
        <p class="link">
          {origin}
          <wbr />
          {path}
        </p>
        <p class="room-code">{code}</p>
        {!reachable && <p class="error">{rich('unreachable')}</p>}
      </div>
    </div>
  );
}

export function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 2, ecc: 'M' });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('qr-code', { link })}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules} fill="#000" />
    </svg>
  );
}

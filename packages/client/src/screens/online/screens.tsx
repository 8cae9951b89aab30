import '../../styles/online.css';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX } from 'preact';
import { DailyPage } from './daily.tsx';
import { ProfilePage } from './profile.tsx';
import { ReplayPage } from './replay.tsx';
import { Watch } from './watch.tsx';

/** The screens around online play, which are not needed to reach a race. */
export function OnlineScreen({ path }: { path: string }): JSX.Element {
  const [, section, id = '', racer] = path.split('/');
  if (section === 'replay') return <ReplayPage id={id} racer={racer} />;
  if (section === 'watch') return <Watch code={readCode(id)} />;
  return section === 'daily' ? <DailyPage /> : <ProfilePage />;
}

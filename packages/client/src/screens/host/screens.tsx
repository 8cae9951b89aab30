import '../../styles/host.css';
import '../../styles/report.css';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX } from 'preact';
import { Console } from './console.tsx';
import { Projector } from './projector.tsx';
import { ReportPage } from './report.tsx';
import { Teach } from './teach.tsx';

/** The instructor's screens, which no learner has to download. */
export function HostScreen({ path }: { path: string }): JSX.Element {
  const [, section, typed = '', rest] = path.split('/');
  const code = readCode(typed);
  if (section === 'teach') return <Teach />;
  if (section === 'projector') return <Projector code={code} invite={rest} />;
  return rest === 'report' ? <ReportPage code={code} /> : <Console code={code} />;
}

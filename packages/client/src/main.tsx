import './gestures.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource/jetbrains-mono/400.css';
import './styles/base.css';
import './styles/pages.css';
import './styles/race.css';
import './styles/whole.css';
import './styles/review.css';
import './styles/learn.css';
import './styles/light.css';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { type JSX, render } from 'preact';
import { path } from './router.ts';
import { Home } from './screens/home.tsx';
import { Lazy } from './screens/parts/lazy.tsx';
import { RaceRoom } from './screens/room/room.tsx';
import { loadLocale } from './session/locale.ts';

// The page forbids `eval`. Zod, which only teachers' screens load, would try it and leave an error in the console.
// This is its documented setting for before it has loaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

function App(): JSX.Element {
  const [, section = '', id, page, number] = path.value.split('/');
  const code = readCode(id ?? '');
  const round = page === 'review' ? Number(number) : undefined;
  if (section === 'r' && id) return <RaceRoom key={code} code={code} round={round} />;
  if (section === 'd' && id)
    return (
      <Lazy
        key={code}
        load={() => import('./screens/duel/screens.tsx')}
        show={({ DuelRoom }) => <DuelRoom code={code} reviewed={round} />}
      />
    );
  if (section === 'learn')
    return (
      <Lazy
        key="learn"
        load={() => import('./screens/learn/screens.tsx')}
        show={({ LearnScreen }) => <LearnScreen id={id} />}
      />
    );
  if ((section === 'c' && id) || section === 'test') {
    const invite = page === 'review' ? undefined : page || undefined;
    return (
      <Lazy
        key="class"
        load={() => import('./screens/class/screens.tsx')}
        show={({ ClassScreen, ConnectionTest }) =>
          section === 'c' ? (
            <ClassScreen key={code} code={code} invite={invite} round={round} />
          ) : (
            <ConnectionTest />
          )
        }
      />
    );
  }
  if (['teach', 'host', 'projector'].includes(section))
    return (
      <Lazy
        key={path.value}
        load={() => import('./screens/host/screens.tsx')}
        show={({ HostScreen }) => <HostScreen path={path.value} />}
      />
    );
  if (section === 'lti')
    return (
      <Lazy
        key="lti"
        load={() => import('./screens/lti/launch.tsx')}
        show={({ LaunchScreen }) => <LaunchScreen />}
      />
    );
  if (['course', 'student'].includes(section))
    return (
      <Lazy
        key="course"
        load={() => import('./screens/course/screens.tsx')}
        show={({ CourseScreen }) => <CourseScreen path={path.value} />}
      />
    );
  if (['profile', 'daily', 'replay', 'watch'].includes(section))
    return (
      <Lazy
        key={path.value}
        load={() => import('./screens/online/screens.tsx')}
        show={({ OnlineScreen }) => <OnlineScreen path={path.value} />}
      />
    );
  return <Home />;
}

void loadLocale().then(() => render(<App />, document.getElementById('app') as HTMLElement));

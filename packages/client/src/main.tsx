import './gestures.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource/jetbrains-mono/400.css';
import './styles/base.css';
import './styles/pages.css';
import './styles/race.css';
import './styles/review.css';
import './styles/learn.css';
import './styles/light.css';
import { type JSX, render } from 'preact';
import { path } from './router.ts';
import { ConnectionTest } from './screens/class/connection-test.tsx';
import { ClassDoor } from './screens/class/door.tsx';
import { Home } from './screens/home.tsx';
import { Course } from './screens/learn/course.tsx';
import { Lesson } from './screens/learn/lesson.tsx';
import { Lazy } from './screens/parts/lazy.tsx';
import { Room } from './screens/room.tsx';

function App(): JSX.Element {
  const [, section = '', id] = path.value.split('/');
  if (section === 'r' && id) return <Room key={id} code={id} />;
  if (section === 'learn') return id ? <Lesson key={id} id={id} /> : <Course />;
  if (section === 'c' && id)
    return <ClassDoor key={id} code={id} inside={(key) => <Room code={id} seatKey={key} />} />;
  if (section === 'test') return <ConnectionTest />;
  if (['teach', 'host', 'projector'].includes(section))
    return (
      <Lazy
        key={path.value}
        load={() => import('./screens/host/screens.tsx')}
        show={({ HostScreen }) => <HostScreen path={path.value} />}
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

render(<App />, document.getElementById('app') as HTMLElement);

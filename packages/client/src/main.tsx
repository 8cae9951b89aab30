import '@fontsource-variable/inter/wght.css';
import '@fontsource/jetbrains-mono/400.css';
import './styles/base.css';
import './styles/pages.css';
import './styles/race.css';
import './styles/review.css';
import './styles/learn.css';
import { type JSX, render } from 'preact';
import { path } from './router.ts';
import { Home } from './screens/home.tsx';
import { Course } from './screens/learn/course.tsx';
import { Lesson } from './screens/learn/lesson.tsx';
import { Room } from './screens/room.tsx';

function App(): JSX.Element {
  const [, section, id] = path.value.split('/');
  if (section === 'r' && id) return <Room key={id} code={id} />;
  if (section === 'learn') return id ? <Lesson key={id} id={id} /> : <Course />;
  return <Home />;
}

render(<App />, document.getElementById('app') as HTMLElement);

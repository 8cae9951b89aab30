import '../../styles/host.css';
import '../../styles/course.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Lazy } from '../parts/lazy.tsx';
import { StudentScreen } from './student/student.tsx';

/** The screens of a course's students, and those of its teachers, which no student has to download. */
export function CourseScreen({ path }: { path: string }): JSX.Element {
  const [, section, ...rest] = path.split('/');
  // Another link to the same address differs only after its #, and the browser does not load the page again for that.
  const [links, setLinks] = useState(0);
  useEffect(() => {
    const count = ({ oldURL, newURL }: HashChangeEvent): void => {
      if (location.hash && oldURL.split('#')[0] === newURL.split('#')[0]) setLinks((before) => before + 1);
    };
    addEventListener('hashchange', count);
    return () => removeEventListener('hashchange', count);
  }, []);
  if (section === 'student') return <StudentScreen key={links} rest={rest} />;
  return (
    <Lazy
      load={() => import('./teacher.tsx')}
      show={({ TeacherScreen }) => <TeacherScreen key={`${rest[0]} ${links}`} rest={rest} />}
    />
  );
}

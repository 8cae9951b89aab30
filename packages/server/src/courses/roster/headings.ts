import type { ColumnRole } from '@mergerace/shared/course/roster-file';

/** `role` says whether a row is a student at all. */
export type Meaning = Exclude<ColumnRole, 'ignored'> | 'role';

/** For each meaning, its headings from the surest to the vaguest: Moodle's and Canvas's, and what people type. */
const HEADINGS: Record<Meaning, string[]> = {
  name: [
    'full name, student name, students name, name of student, display name, sortable name, first name last name, first name surname, nombre completo, nombre y apellidos, apellidos y nombre, vollstandiger name, nom complet, 姓名, 全名, 学生姓名',
    'name, names, nombre, nom',
    'student, students, learner, participant, estudiante, alumno, alumna, etudiant, 学生',
  ],
  firstName: [
    'first name, given name, given names, forename, forenames, first, vorname, prenom, nombres, 名, 名字',
  ],
  lastName: [
    'last name, surname, family name, last, apellido, apellidos, nachname, familienname, nom de famille, 姓, 姓氏',
  ],
  idNumber: [
    'id number, sis user id, sis id, student number, student no, matriculation number, matrikelnummer, matrikelnr, numero de id, numero didentification, numero etudiant, id nummer, matricula, 学号',
    'student id, roll number, roll no, registration number, candidate number, user id, sid, dni',
    'id',
  ],
  email: [
    'email address, email, mail, student email, direccion de correo, correo, correo electronico, email adresse, adresse de courriel, courriel, 电子邮件地址, 电子邮件, 电子邮箱, 邮箱, email地址',
  ],
  login: [
    'sis login id, login id, username, nombre de usuario, anmeldename, 用户名',
    'login, netid, usuario',
  ],
  canvasId: ['canvas user id, canvas id'],
  group: [
    'lab group, tutorial group, group name, lab section',
    'group, groups, grupo, grupos, gruppe, gruppen, groupe, groupes, 小组, 组别, 分组',
    'section, sections, seccion, 班级',
    'lab, tutorial, class',
  ],
  role: ['role, roles, rol, rolle, 角色'],
};

/** Case, accents, spaces and punctuation do not count. */
export const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export interface Heading {
  meaning: Meaning;
  /** 0 is the surest. */
  doubt: number;
}

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([meaning, levels]) =>
    levels.flatMap((level, doubt) =>
      level
        .split(', ')
        .map((text): [string, Heading] => [bare(text), { meaning: meaning as Meaning, doubt }]),
    ),
  ),
);

export const headingOf = (cell: string): Heading | undefined => KNOWN.get(bare(cell));

/** Canvas's gradebook, in which "ID" is Canvas's own. */
export function isCanvas(headings: readonly string[]): boolean {
  const all = headings.map(bare);
  return all.includes('sisloginid') || all.includes('sisuserid');
}

/** What each column means, before any two that mean the same are weighed. */
export function meaningsOf(cells: readonly string[]): (Heading | undefined)[] {
  const headings = cells.map((cell): Heading | undefined =>
    isCanvas(cells) && bare(cell) === 'id' ? { meaning: 'canvasId', doubt: 0 } : headingOf(cell),
  );
  const has = (meaning: Meaning): boolean => headings.some((heading) => heading?.meaning === meaning);
  // Beside one half of a name, a plain "Name" is the other half.
  const half = has('lastName') === has('firstName') ? undefined : has('lastName') ? 'firstName' : 'lastName';
  return headings.map((heading) =>
    half && heading?.meaning === 'name' && heading.doubt === 1 ? { meaning: half, doubt: 1 } : heading,
  );
}

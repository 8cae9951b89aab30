import type { ColumnRole } from '@mergerace/shared/course/roster-file';

/** `role` says whether a row is a student at all. A Spanish list often has a column for each of two surnames. */
export type Meaning = Exclude<ColumnRole, 'ignored'> | 'secondLastName' | 'role';

/** For each meaning, its headings from the surest to the vaguest: Moodle's and Canvas's, and what people type. */
const HEADINGS: Record<Meaning, string[]> = {
  name: [
    `full name, student name, students name, name of student, display name, sortable name, first name last name,
     first name surname, last name first name, vollstandiger name, nom complet, nombre completo, nombre y apellido,
     nombre y apellidos, nombres y apellidos, nombre apellidos, apellido y nombre, apellidos y nombre,
     apellidos y nombres, apellidos nombre, nombre del alumno, nombre del estudiante, 姓名, 全名, 学生姓名, 學生姓名`,
    'name, names, nombre, nom',
    'student, students, learner, participant, etudiant, estudiante, alumno, alumna, alumno a, 学生, 學生',
  ],
  firstName: [
    'first name, given name, given names, forename, forenames, first, vorname, prenom, nombres, 名, 名字',
  ],
  lastName: [
    `last name, surname, family name, last, nachname, familienname, nom de famille, apellido, apellidos,
     primer apellido, apellido 1, 1er apellido, apellido paterno, 姓, 姓氏`,
  ],
  secondLastName: ['segundo apellido, apellido 2, 2o apellido, apellido materno'],
  idNumber: [
    `id number, sis user id, sis id, student number, student no, matriculation number, matrikelnummer, matrikelnr,
     id nummer, numero didentification, numero etudiant, numero de id, numero id, matricula, numero de matricula,
     numero de cuenta, numero de control, nia, niu, legajo, 学号, 学生学号, 學號, id号, id号码`,
    `student id, roll number, roll no, registration number, candidate number, user id, sid, expediente, codigo, carne,
     carnet, 学籍号, 学工号`,
    'dni, nif, dni nie, dni pasaporte, cedula, rut, documento',
    'id',
  ],
  email: [
    `email address, email, mail, student email, email adresse, adresse de courriel, courriel, direccion de correo,
     direccion de correo electronico, direccion email, correo, correo electronico, correo institucional, 电子邮件地址,
     电子邮件, 电子邮箱, 邮箱, email地址, 電子郵件`,
  ],
  login: [
    'sis login id, login id, username, anmeldename, nombre de usuario, 用户名',
    'login, netid, usuario, 账号',
  ],
  canvasId: ['canvas user id, canvas id'],
  group: [
    `lab group, tutorial group, group name, lab section, grupo de practicas, grupo de laboratorio, nombre del grupo,
     subgrupo, 实验组, 实验分组, 小组名称`,
    'group, groups, gruppe, gruppen, groupe, groupes, grupo, grupos, 小组, 组别, 分组, 组号, 組別',
    'section, sections, seccion, secciones, comision, paralelo, 教学班',
    '班级, 班级名称, 行政班, 班級',
    'lab, tutorial, class, clase',
  ],
  role: ['role, roles, rolle, rol, 角色'],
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
      level.split(',').map((text): [string, Heading] => [bare(text), { meaning: meaning as Meaning, doubt }]),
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

import { RosterRequest } from '@mergerace/shared/course/roster-file';
import { StudentDetails } from '@mergerace/shared/course/student';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mergeRoster } from './merge.ts';

const asRequest = (source, more) =>
  RosterRequest.parse({
    ...(typeof source === 'string' ? { text: source } : { file: source.toString('base64') }),
    ...more,
  });
const preview = (source, more = {}, students = []) => mergeRoster(students, asRequest(source, more)).preview;
const problems = (...given) =>
  preview(...given).problems.map(({ code, line }) => (line ? `${code} ${line}` : code));

/** Each student as the fields that are filled in. */
function read(...given) {
  expect(problems(...given)).toEqual([]);
  return preview(...given).entries.map(({ name, idNumber, email, login, canvasId, groups }) =>
    [name, idNumber, email, login, canvasId, ...groups].filter(Boolean).join('|'),
  );
}

describe('a roster is read', () => {
  it.for([
    [
      "Moodle's participants",
      '\ufeff"First name","Last name","ID number","Email address",Groups\nAda,Quill,007,a@x.test,"Lab A, Team 2"\nBo,Rusk,,b@x.test,',
      ['Ada Quill|007|a@x.test|Lab A|Team 2', 'Bo Rusk|b@x.test'],
    ],
    [
      "Moodle's grades",
      '"First name",Surname,"ID number",Institution,Department,"Email address","Quiz: One (Real)"\nAda,Quill,007,,,a@x.test,-',
      ['Ada Quill|007|a@x.test'],
    ],
    [
      'Moodle in Spanish',
      'Nombre;Apellido(s);"Número de ID";"Dirección de correo";Grupos\nJosé;Núñez Gil;01;j@x.test;G1',
      ['José Núñez Gil|01|j@x.test|G1'],
    ],
    [
      'two surnames',
      'Nº;DNI;NIA;Primer apellido;2º apellido;Nombre;Grupo de prácticas\n1;12345678Z;0100;Núñez;Gil;José;P1\n2;X1;0101;Rusk;;Bo;P1',
      ['José Núñez Gil|0100|P1', 'Bo Rusk|0101|P1'],
    ],
    [
      'surnames first, in one column',
      'Apellidos, Nombre;Código;Rol\nNúñez Gil, José;01;Alumno\nRusk, Bo;02;Docente',
      ['Núñez Gil, José|01'],
    ],
    [
      'Canvas in Spanish',
      'Student;ID;SIS Login ID;Section;T1 (9)\n    Points Possible;;;;10,00\nGil, Ana;4;ag;A;9,50\nRuiz, Eva;5;er;A y B;\nprueba, Estudiante de;9;f00d;A y B;',
      ['Gil, Ana|ag|4|A', 'Ruiz, Eva|er|5|A|B'],
    ],
    [
      'Moodle in Chinese',
      '名,姓,学号,Email地址,小组\n芳,王,0012,w@x.test,"一组, 甲"\n伟,李,0013,l@x.test,无小组',
      ['王芳|0012|w@x.test|一组|甲', '李伟|0013|l@x.test'],
    ],
    [
      "a Chinese registrar's list",
      '软件工程选课名单,,,,\n课程：,软件工程,,班级：,一班\n序号,学\u3000号,姓\u3000名,性别,行政班\n1,0012,王芳,女,软件一班',
      ['王芳|0012|软件一班'],
    ],
    ['Chinese commas', '姓名，学号\n王芳，0012\n李伟，0013', ['王芳|0012', '李伟|0013']],
    ['a Chinese comma in a cell', '姓名,备注\n王芳,请假，未到', ['王芳']],
    [
      "Canvas's gradebook",
      'Student,ID,SIS User ID,SIS Login ID,Section,HW (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"Quill, Ada",41,007,aq,Lab A,9\n"=""=1+1""",42,008,br,Lab A and Lab B,\n"Student, Test",99,,f00d,Lab A,',
      ['Quill, Ada|007|aq|41|Lab A', '=1+1|008|br|42|Lab A|Lab B'],
    ],
    [
      "Canvas's gradebook with split names",
      'LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nQuill,Ada,41,aq,Design and Build',
      ['Ada Quill|aq|41|Design and Build'],
    ],
    [
      "Canvas's groups",
      'name,canvas_user_id,user_id,login_id,sections,group_name\n"Quill, Ada",41,007,aq,CS 1,Red',
      ['Quill, Ada|007|aq|41|Red'],
    ],
    [
      'title rows and empty ones',
      'Students;;\nGroup list, autumn 2027;;\n;;\nName;Student ID;Group\nQuill, Ada;007;A\n;;\n',
      ['Quill, Ada|007|A'],
    ],
    ["Excel's hint and text cells", 'sep=;\r\nName;ID\r\nAda;="007"\r\nBo;\'008\r\n', ['Ada|007', 'Bo|008']],
    [
      'cells pasted from a sheet',
      '#\tName\tSurname\tE-mail\n1\t Ada\u00a0\tQuill\ta@x.test',
      ['Ada Quill|a@x.test'],
    ],
    [
      'spaces after commas, and quotes in a name',
      'Name, ID\n"Quill, Ada", 007\nBo "Rusty" Rusk, 008',
      ['Quill, Ada|007', 'Bo "Rusty" Rusk|008'],
    ],
    [
      "Canvas's gradebook with its columns moved",
      'HW (12),Section,SIS User ID,ID,Student\nManual Posting,,,,\n10,,,,    Points Possible\n9,Lab A,007,41,Ada',
      ['Ada|007|41|Lab A'],
    ],
    ['ids that were written as decimals', 'Name,ID\nAda,2027.0\nBo,20.10', ['Ada|2027', 'Bo|20.10']],
    ['names that begin as a total does', 'Sum Ying\nMean Dara', ['Sum Ying', 'Mean Dara']],
    ['rules between its rows', 'Name\n-----\nAda Quill\n=====', ['Ada Quill']],
    ['numbered names', 'Student 1\nStudent 2', ['Student 1', 'Student 2']],
    ['one name a line', 'Ada Quill\rBo Rusk', ['Ada Quill', 'Bo Rusk']],
    ['names below a title and a heading', 'Students\nName\nAda Quill', ['Ada Quill']],
    ['addresses alone', 'a@x.test\nb@x.test', ['a@x.test|a@x.test', 'b@x.test|b@x.test']],
    ['no headings', '007,Ada Quill,Lab 1\n008,Bo Rusk,Lab 1', ['Ada Quill|007|Lab 1', 'Bo Rusk|008|Lab 1']],
    [
      'a title and no headings',
      'Roster\nAutumn 2027\nAda Quill;007\nBo Rusk;008',
      ['Ada Quill|007', 'Bo Rusk|008'],
    ],
    [
      'two lists in one, with a teacher',
      'Name,ID,Role,Group\nAda,7,Student,A\nTom,1,Teacher,\nName,ID,Role,Group\nAda,7,Student,B',
      ['Ada|7|A|B'],
    ],
    ['namesakes with their own ids', 'Name,ID\nAda,7\nAda,07', ['Ada|7', 'Ada|07']],
    [
      "Excel's Unicode text",
      Buffer.from('\ufeffName\tID\r\nZoë Šimić\t007\r\n', 'utf16le'),
      ['Zoë Šimić|007'],
    ],
  ])('with %s', ([, source, students]) => {
    expect(read(source)).toEqual(students);
  });

  it('alike with any separator, quoting, line end, mark, title and order of columns', () => {
    const name = fc.constantFrom(
      'Quill, Ada',
      "Siobhán O'Neil",
      '=1+1',
      '王芳',
      'A; B',
      'Bo "R" Rusk',
      'Name',
      '@ada',
      'Null',
    );
    const saving = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      quoted: fc.boolean(),
      bom: fc.boolean(),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    });
    const title = fc.constantFrom(
      [],
      [['Roster']],
      [
        ['CS 1; autumn, 2027', '', ''],
        ['', '', ''],
      ],
    );
    const property = fc.property(
      fc.array(name, { minLength: 1 }),
      saving,
      title,
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      (names, options, titles, order) => {
        const people = names.map((one, index) => [one, `00${index}`, `Lab ${index % 2}`]);
        const rows = [['Name', 'ID number', 'Group'], ...people].map((row) =>
          order.map((column) => row[column]),
        );
        expect(read(Buffer.from(stringify([...titles, ...rows], options)))).toEqual(
          people.map((row) => row.join('|')),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a roster is not guessed at', () => {
  it.for([
    ['a workbook', Buffer.from('504b0304ffff', 'hex'), ['workbook']],
    ['lost letters', 'Name\nJos\ufffd', ['damaged']],
    ['letters that were lost before it was saved', Buffer.from('Name\nJos\ufffd'), ['damaged']],
    ['nobody', 'Name,ID\n', ['empty']],
    ['a quote that is never closed', 'Name,ID\n"Ada,1\nBo,2', ['quote']],
    ['a quote that swallows a row', 'Name,ID\n"Ada,1\nBo",2', ['quote 2']],
    ['a comma in a name', 'Name,ID,Group\nQuill, Ada,7,A\nBo,8,A', ['extra-cells 2']],
    ['a comma in a name before an empty cell', 'Name,ID,Group\nQuill, Ada,7,\nBo,8,A', ['extra-cells 2']],
    ['commas below one heading', 'Name\nQuill, Ada\nRusk, Bo', ['separator']],
    ['two columns of words', 'Quill,Ada\nRusk,Bo', ['columns']],
    ['unknown headings', 'Wer;Kennung\nAda;7\nBo;8', ['columns']],
    ['two ids', 'Name,Student number,ID number\nAda,1,2', ['two-columns']],
    ['names under an unknown heading', 'Wer,Email,Group\nAda,a@x.test,A', ['no-name-column']],
    ['a missing cell', 'Name,ID,Group\nAda,7,Red\nBo,Red', ['not-id 3']],
    ['a total', 'Name,ID\nAda,7\nTotal: 1,', ['note 3']],
    ['a row of sums', 'Name,ID,Group\nAda,7,1\nTotal,,1', ['note 3']],
    ["a row of sums below Canvas's gradebook", 'Student,SIS User ID,HW\nAda,7,9\nAverage,,9', ['note 3']],
    ['a Chinese total', '姓名\n王芳\n李伟\n共2人', ['note 4']],
    ['a name that is too long', `Name,ID\n${'a'.repeat(201)},7`, ['too-long 2']],
    ['a control character', 'Name,ID\nAda,7\x07', ['control-character 2']],
    ['a phrase above rows with no headings', 'Software tools,\nAda Quill,007\nBo Rusk,008', ['note 1']],
    ['a name above them that holds a word of titles', 'Alistair Quill,\nBo Rusk,8\nCy Thorn,9', ['note 1']],
    ['a year above names alone', 'Autumn 2027\nAda Quill\nBo Rusk', ['note 1']],
    ['groups as subheadings', 'Lab A\nAda Quill\nLab B\nBo Rusk', ['note 1', 'note 3']],
    ['a row with no name', 'Name,ID,Group\nAda,7,A\n,8,A', ['no-name 3']],
    ['a rounded id', 'Name,ID\nAda,2.02712E+11', ['rounded-id 2']],
    ['a slipped address', 'Name,Email\nAda,Quill', ['not-email 2']],
    ['one id twice', 'Name,ID\n\nAda,7\nBo,7', ['same-id 4']],
    ['one name twice', 'Ada Quill\nada quill', ['same-name 2']],
    [
      'too many',
      `Name,ID\n${Array.from({ length: 2001 }, (_, index) => `Ada,${index}`).join('\n')}`,
      ['too-many'],
    ],
  ])('with %s', ([, source, expected]) => {
    expect(problems(source)).toEqual(expected);
  });

  it("and is read by the teacher's answer", () => {
    expect(read('Name\nQuill, Ada', { separator: 'none' })).toEqual(['Quill, Ada']);
    expect(read('Quill,Ada\nRusk,Bo', { columns: ['lastName', 'firstName'] })).toEqual([
      'Ada Quill',
      'Bo Rusk',
    ]);
    expect(
      read('Wer;Kennung\nAda;7\nBo;8', { header: 1, columns: ['name', 'idNumber'], group: 'A' }),
    ).toEqual(['Ada|7|A', 'Bo|8|A']);
    expect(read('Name,ID\nAda,7\nTotal: 1,', { skip: [3] })).toEqual(['Ada|7']);
  });

  it.for([
    ['44766ff8e16b', 'windows-1250', 'Dvořák'],
    ['4a6f73e9', 'windows-1252', 'José'],
    ['8a696d6f6e', 'windows-1252', 'Šimon'],
    ['cdf5b7bc', 'gb18030', '王芳'],
    ['4a6f738e', 'macintosh', 'José'],
  ])('where %s could be in several code pages', ([hex, encoding, name]) => {
    const file = Buffer.concat([Buffer.from('Name\n'), Buffer.from(hex, 'hex')]);
    expect(problems(file)).toEqual(['encoding']);
    expect(preview(file).readings).toContainEqual({ encoding, sample: name });
    expect(read(file, { encoding })).toEqual([name]);
  });

  it('and shows the line on which the code pages differ', () => {
    const { readings } = preview(Buffer.from('Name;ID\nJosé Gil;1\nAna Muñoz;2', 'latin1'));
    expect(readings.slice(0, 2)).toEqual([
      { encoding: 'windows-1252', sample: 'Ana Muñoz' },
      { encoding: 'windows-1250', sample: 'Ana Muńoz' },
    ]);
  });
});

describe('a second roster', () => {
  const students = [
    { name: 'Ada Quill', idNumber: '007', email: 'a@x.test', groups: ['A'] },
    { name: 'Bo Rusk', idNumber: '2' },
    { name: 'Cy Thorn' },
  ].map((details, index) => ({
    ...StudentDetails.parse(details),
    id: `S${index}`,
    key: `K${index}`,
    nickname: '',
    dropped: false,
  }));

  it('finds its students by any id or else by name, and erases nothing', () => {
    const text = 'Name,ID,Email\nAda Wren,7,A@x.test\n"Thorn, Cy",9,\nDi Vale,10,';
    expect(read(text, {}, students)).toEqual(['Ada Wren|007|A@x.test|A', 'Thorn, Cy|9', 'Di Vale|10']);
    const { added, changed, preview: shown } = mergeRoster(students, asRequest(text, { dropMissing: true }));
    expect(shown.missing).toEqual(['Bo Rusk']);
    expect(added.map(({ name }) => name)).toEqual(['Di Vale']);
    expect(changed.map(({ key, dropped }) => [key, dropped])).toEqual([
      ['K0', false],
      ['K2', false],
      ['K1', true],
    ]);
  });

  it("never gives one person another's place", () => {
    expect(problems('Name,ID\nDi Vale,2', {}, students)).toEqual(['other-name 2']);
    expect(problems('Name,ID,Email\nBo Rusk,2,a@x.test', {}, students)).toEqual(['two-students 2']);
    expect(preview('Name,ID\nBo Rusk,3', {}, students).entries[0].change).toBe('new');
  });
});

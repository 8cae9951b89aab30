// The direction of imports. `npm run lint` fails on one that goes against it, and on any circle.

/** What each package may import. */
const PACKAGES = {
  shared: [],
  syntax: ['shared'],
  server: ['shared', 'syntax'],
  git: ['shared', 'syntax'],
  client: ['shared'],
  cli: ['shared', 'syntax', 'server', 'git'],
};

/** The folders of each package, lowest first. A folder imports only from those before it. */
const FOLDERS = {
  shared:
    'merge languages resolver puzzle lesson match roster duel race classroom course log authoring protocol',
  server: 'store grading packs cluster opponent league rooms authoring courses lti transport',
  git: 'repository syntax agent resolve import exercise',
  client: 'styles i18n session code board screens',
  cli: 'resolving exercises',
};

/** Files beside a package's folders are for all of them to use, except these, which join the folders. */
const TOP_FILES = '^packages/\\w+/src/(main|server|upkeep|serve)\\.tsx?$';

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: `\\.test\\.ts$|${TOP_FILES}` },
  to,
});

const rules = Object.entries(PACKAGES).flatMap(([name, allowed]) => {
  const root = `^packages/${name}/src/`;
  const folders = FOLDERS[name]?.split(' ') ?? [];
  const outside = { path: '^packages/\\w+/src/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` };
  return [
    { name: `${name}-imports-upward`, severity: 'error', from: { path: root }, to: outside },
    forbid(`${name}-has-an-unlisted-folder`, `${root}(?!(${folders.join('|')})/)[^/]+/`, {}),
    ...folders.map((folder, index) =>
      forbid(`${folder}-imports-upward`, `${root}${folder}/`, {
        path: `${root}[^/]+/|${TOP_FILES}`,
        pathNot: `${root}(${folders.slice(0, index + 1).join('|')})/`,
      }),
    ),
  ];
});

export default {
  forbidden: [
    { name: 'circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    ...rules,
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};

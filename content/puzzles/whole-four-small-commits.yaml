title: Four commits, and what is left of them
tier: 5
concepts: [long-rebase, deleted-file]
operation: rebase
base:
  banner.js: |
    export const BANNER = 'Summer sale: 10% of';
  hours.js: |
    export const HOURS = 'Open form 9 to 5';
  links.js: |
    export const LINKS = [
      'About',
    ];
local:
  branch: main
  message: End the summer sale, fix a typo in the hours, and link to Jobs
  files:
    banner.js: null
    hours.js: |
      export const HOURS = 'Open from 9 to 5';
    links.js: |
      export const LINKS = [
        'About',
        'Jobs',
      ];
remote:
  branch: feature/polish
  commits:
    - message: Fix a typo in the opening hours
      files:
        hours.js: |
          export const HOURS = 'Open from 9 to 5';
    - message: Fix a typo in the sale banner
      files:
        banner.js: |
          export const BANNER = 'Summer sale: 10% off';
    - message: Link to the contact page
      files:
        links.js: |
          export const LINKS = [
            'About',
            'Contact',
          ];
    - message: Add a footer
      files:
        footer.js: |
          import { HOURS } from './hours.js';

          export const FOOTER = `${HOURS}. Welcome!`;
checks:
  - name: the sale banner is gone
    for: local
    file: links.js
    run: import('./banner.js').then(() => 'still there', () => 'gone')
    expect: gone
  - name: Jobs is linked
    for: local
    file: links.js
    run: LINKS.includes('Jobs')
    expect: true
  - name: the hours are spelled rightly
    for: remote
    file: hours.js
    run: HOURS
    expect: Open from 9 to 5
  - name: Contact is linked
    for: remote
    commit: 3
    file: links.js
    run: LINKS.includes('Contact')
    expect: true
  - name: the footer has the hours
    for: remote
    commit: 4
    file: footer.js
    run: FOOTER
    expect: Open from 9 to 5. Welcome!
answers:
  - file: banner.js
    accepted: [local]
    why: The sale is over, so its typo no longer matters. With the file deleted nothing is left of the commit, and skipping it does the same.
    hint: Why did main delete the file?
  - file: links.js
    accepted: [both-local-first, both-remote-first]
    why: main and this commit each add a link, and both are wanted.
    hint: Was either line in the base?

title: The to-do list
path: tasks/today.js

base: |
  // A task looks like { title: 'Shop', done: false }.
  export function today(tasks) {
    const titles = [];
    for (const task of tasks) {
      if (!task.done) {
        titles.push(task.title);
      }
    }
    return titles;
  }

checks:
  - name: open tasks are listed in order
    run: "today([{ title: 'Shop' }, { title: 'Cook' }])"
    expect: ["Shop", "Cook"]
  - name: a finished task is left out
    run: "today([{ title: 'Shop', done: true }])"
    expect: []

rounds:
  - tickets:
      - title: Hide snoozed tasks
        branch: feature/snooze
        text: >-
          A task can now have `snoozed: true`. Make `today` leave such a task out, as it does a finished one. Most
          tasks have no `snoozed` field, and they stay.
        checks:
          - name: a snoozed task is left out
            run: "today([{ title: 'Shop', snoozed: true }, { title: 'Cook' }])"
            expect: ["Cook"]
          - name: a snoozed task is left out, whatever its other fields
            run: "today([{ title: 'Pay', snoozed: true, urgent: true }])"
            expect: []
        changes:
          - edits:
              - replace: if (!task.done) {
                with: if (!task.done && !task.snoozed) {
          - edits:
              - replace: if (!task.done) {
                with: |
                  if (task.snoozed) continue;
                  if (!task.done) {
          - edits:
              - replace: titles.push(task.title);
                with: if (!task.snoozed) titles.push(task.title);

      - title: Flag urgent tasks
        branch: feature/urgent
        text: >-
          A task can now have `urgent: true`. When `today` lists such a task, put `!` and a space before its title, as
          in `! Pay rent`. The order of the list does not change.
        checks:
          - name: an urgent task gets its flag
            run: "today([{ title: 'Shop' }, { title: 'Pay rent', urgent: true }])"
            expect: ["Shop", "! Pay rent"]
          - name: a finished urgent task is still left out
            run: "today([{ title: 'Pay', urgent: true, done: true }])"
            expect: []
        changes:
          - edits:
              - replace: titles.push(task.title);
                with: "titles.push(task.urgent ? `! ${task.title}` : task.title);"
          - edits:
              - replace: titles.push(task.title);
                with: |
                  const flag = task.urgent ? '! ' : '';
                  titles.push(flag + task.title);
          - edits:
              - replace: if (!task.done) {
                with: |
                  if (!task.done && task.urgent) {
                    titles.push('! ' + task.title);
                  } else if (!task.done) {

    merged: |
      // A task looks like { title: 'Shop', done: false }.
      export function today(tasks) {
        const titles = [];
        for (const task of tasks) {
          if (!task.done && !task.snoozed) {
            titles.push(task.urgent ? `! ${task.title}` : task.title);
          }
        }
        return titles;
      }
    why: >-
      One ticket changes which tasks are listed, and the other how they are written. A right merge takes the condition
      from one side and what is pushed from the other.

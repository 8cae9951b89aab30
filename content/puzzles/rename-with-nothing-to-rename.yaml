title: Nothing left to rename
tier: 3
concepts: [rename, bug-fix]
path: src/duration.js

base: |
  function pad(n) {
    return String(n).padStart(2, '0');
  }

  export function duration(minutes) {
    const hours = Math.floor(minutes / 60);
    const parts = [pad(hours)];

    parts.push(pad(minutes));
    return parts.join(':');
  }

local:
  branch: main
  message: Rename pad to padTwo; minutes wrap at 60
  text: |
    function padTwo(n) {
      return String(n).padStart(2, '0');
    }

    export function duration(minutes) {
      const hours = Math.floor(minutes / 60);
      const parts = [padTwo(hours)];

      parts.push(padTwo(minutes % 60));
      return parts.join(':');
    }

remote:
  branch: fix/duration
  message: No leading zero on the hours; minutes wrap at 60
  text: |
    function pad(n) {
      return String(n).padStart(2, '0');
    }

    export function duration(minutes) {
      const hours = Math.floor(minutes / 60);
      const parts = [hours];

      parts.push(pad(minutes % 60));
      return parts.join(':');
    }

checks:
  - name: "125 minutes end in 05"
    for: local
    run: "duration(125).split(':').pop()"
    expect: "05"
  - name: the hours have no leading zero
    for: remote
    run: "duration(90)"
    expect: "1:30"
  - name: a long duration keeps all its digits
    for: merge
    run: "duration(607)"
    expect: "10:07"

answers:
  - accepted: [remote]
    hint: Apart from the new name, what did the renaming branch change on this line?
    why: >-
      main only renamed the call, and fix/duration removed that call to lose the leading zero. With
      no call left, the rename has nothing to do here.
  - accepted: [local]
    hint: Both sides made the same fix. Which helper exists in the merged file?
    why: >-
      Both wrap the minutes at 60, but the helper is now called `padTwo`. The line from fix/duration
      calls `pad`, which main renamed.

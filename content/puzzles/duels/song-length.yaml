title: The length of a song
path: player/clock.js

base: |
  // 135 seconds are shown as "2:15".
  export function clock(total) {
    const minutes = Math.floor(total / 60);
    const seconds = total % 60;
    return `${minutes}:${seconds}`;
  }

checks:
  - name: 135 seconds are "2:15"
    run: clock(135)
    expect: "2:15"
  - name: 59 seconds are "0:59"
    run: clock(59)
    expect: "0:59"

rounds:
  - tickets:
      - title: Always show two digits of seconds
        branch: fix/two-digits
        text: >-
          A song of 125 seconds is shown as `2:5`. Make `clock` write the seconds with two digits, as in `2:05`. The
          minutes get no extra zero.
        checks:
          - name: 125 seconds are "2:05"
            run: clock(125)
            expect: "2:05"
          - name: 60 seconds are "1:00"
            run: clock(60)
            expect: "1:00"
        changes:
          - edits:
              - replace: const seconds = total % 60;
                with: const seconds = String(total % 60).padStart(2, '0');
          - edits:
              - replace: return `${minutes}:${seconds}`;
                with: |
                  const zero = seconds < 10 ? '0' : '';
                  return `${minutes}:${zero}${seconds}`;
          - edits:
              - replace: return `${minutes}:${seconds}`;
                with: |
                  if (seconds < 10) return `${minutes}:0${seconds}`;
                  return `${minutes}:${seconds}`;

      - title: Drop parts of a second
        branch: fix/whole-seconds
        text: >-
          The new player reports times such as 135.75, which is shown as `2:15.75`. Make `clock` show whole seconds
          only, always rounding down, so that this becomes `2:15`.
        checks:
          - name: 135.75 seconds are "2:15"
            run: clock(135.75)
            expect: "2:15"
          - name: 59.5 seconds are "0:59"
            run: clock(59.5)
            expect: "0:59"
          - name: 125.5 seconds look the same as 125
            run: clock(125.5) === clock(125)
            expect: true
        changes:
          - edits:
              - replace: const seconds = total % 60;
                with: const seconds = Math.floor(total % 60);
          - edits:
              - replace: return `${minutes}:${seconds}`;
                with: return `${minutes}:${Math.trunc(seconds)}`;
          - edits:
              - replace: const seconds = total % 60;
                with: const seconds = Math.floor(total) - minutes * 60;

    merged: |
      // 135 seconds are shown as "2:15".
      export function clock(total) {
        const minutes = Math.floor(total / 60);
        const seconds = String(Math.floor(total % 60)).padStart(2, '0');
        return `${minutes}:${seconds}`;
      }
    why: >-
      Both tickets change how the seconds are written. Round them first and add the zero after, because rounding turns
      the text "05" back into the number 5.

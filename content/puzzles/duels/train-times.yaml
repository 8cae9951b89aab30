title: The train timetable
path: rail/times.js

base: |
  // "9:30" gives 570.
  export function minutes(time) {
    const [hour, minute] = time.split(':').map(Number);
    return hour * 60 + minute;
  }

  export function tripLength(leaves, arrives) {
    return minutes(arrives) - minutes(leaves);
  }

  export function isMorning(time) {
    return time.split(':')[0] < 12;
  }

checks:
  - name: 9:30 to 10:15 takes 45 minutes
    run: tripLength('9:30', '10:15')
    expect: 45
  - name: 9:30 is in the morning, and 12:00 is not
    run: "[isMorning('9:30'), isMorning('12:00')]"
    expect: [true, false]

rounds:
  - tickets:
      - title: Give "minutes" a clearer name
        branch: refactor/clearer-name
        text: >-
          People take `minutes` for the length of a trip. Rename the function to `sinceMidnight`, and change its
          callers to match. The old name should be gone.
        checks:
          - name: sinceMidnight("9:30") is 570
            run: sinceMidnight('9:30')
            expect: 570
          - name: nothing is exported as "minutes"
            run: typeof minutes
            expect: "undefined"
        changes:
          - edits:
              - replace: export function minutes(time) {
                with: export function sinceMidnight(time) {
              - replace: return minutes(arrives) - minutes(leaves);
                with: return sinceMidnight(arrives) - sinceMidnight(leaves);
          - edits:
              - replace: export function minutes(time) {
                with: export function sinceMidnight(time) {
              - replace: return minutes(arrives) - minutes(leaves);
                with: |
                  const start = sinceMidnight(leaves);
                  const end = sinceMidnight(arrives);
                  return end - start;
          - edits:
              - replace: export function minutes(time) {
                with: export function sinceMidnight(time) {
              - replace: return minutes(arrives) - minutes(leaves);
                with: |
                  const [start, end] = [leaves, arrives].map(sinceMidnight);
                  return end - start;

      - title: Tell which trains are in the rush hour
        branch: feature/rush-hour
        text: >-
          Tickets cost more in the rush hour. At the end of the file, export a function `isRushHour(time)` that
          returns `true` from `7:30` to `9:15`, both included, and `false` otherwise. `minutes` already turns those
          two times into 450 and 555.
        checks:
          - name: 7:30 and 9:15 are in the rush hour
            run: "[isRushHour('7:30'), isRushHour('9:15')]"
            expect: [true, true]
          - name: 7:29, 9:16 and 18:00 are not
            run: "['7:29', '9:16', '18:00'].map((time) => isRushHour(time))"
            expect: [false, false, false]
        changes:
          - text: |
              // "9:30" gives 570.
              export function minutes(time) {
                const [hour, minute] = time.split(':').map(Number);
                return hour * 60 + minute;
              }

              export function tripLength(leaves, arrives) {
                return minutes(arrives) - minutes(leaves);
              }

              export function isMorning(time) {
                return time.split(':')[0] < 12;
              }

              export function isRushHour(time) {
                return minutes(time) >= 450 && minutes(time) <= 555;
              }
          - text: |
              // "9:30" gives 570.
              export function minutes(time) {
                const [hour, minute] = time.split(':').map(Number);
                return hour * 60 + minute;
              }

              export function tripLength(leaves, arrives) {
                return minutes(arrives) - minutes(leaves);
              }

              export function isMorning(time) {
                return time.split(':')[0] < 12;
              }

              export function isRushHour(time) {
                const now = minutes(time);
                return now >= minutes('7:30') && now <= minutes('9:15');
              }
          - text: |
              // "9:30" gives 570.
              export function minutes(time) {
                const [hour, minute] = time.split(':').map(Number);
                return hour * 60 + minute;
              }

              export function tripLength(leaves, arrives) {
                return minutes(arrives) - minutes(leaves);
              }

              export function isMorning(time) {
                return time.split(':')[0] < 12;
              }

              export function isRushHour(time) {
                const late = tripLength('7:30', time);
                return late >= 0 && late <= 105;
              }

    merged: |
      // "9:30" gives 570.
      export function sinceMidnight(time) {
        const [hour, minute] = time.split(':').map(Number);
        return hour * 60 + minute;
      }

      export function tripLength(leaves, arrives) {
        return sinceMidnight(arrives) - sinceMidnight(leaves);
      }

      export function isMorning(time) {
        return time.split(':')[0] < 12;
      }

      export function isRushHour(time) {
        const now = sinceMidnight(time);
        return now >= 450 && now <= 555;
      }
    why: >-
      The changes are far apart, so git can merge them without a conflict. But a new call of `minutes` now names a
      function that is gone. Only running the merged code shows that.

title: The robot on a rail
path: robot/drive.js

base: |
  // Where the robot stands after moves such as "RRL".
  export function drive(moves) {
    let place = 0;
    for (const move of moves) {
      if (move === 'R') place += 1;
      if (move === 'L') place -= 1;
    }
    return place;
  }

checks:
  - name: '"RRL" ends at 1'
    run: drive('RRL')
    expect: 1
  - name: no moves end at 0
    run: drive('')
    expect: 0
  - name: an unknown letter is ignored
    run: drive('RZR')
    expect: 2

rounds:
  - tickets:
      - title: Add a jump
        branch: feature/jump
        text: >-
          Long trips take too many letters. Teach `drive` the move `J`, which jumps 3 places to the right. `JL` should
          end at 2.
        checks:
          - name: '"JL" ends at 2'
            run: drive('JL')
            expect: 2
          - name: '"RJJ" ends at 7'
            run: drive('RJJ')
            expect: 7
        changes:
          - edits:
              - replace: if (move === 'L') place -= 1;
                with: |
                  if (move === 'L') place -= 1;
                  if (move === 'J') place += 3;
          - edits:
              - replace: |
                  if (move === 'R') place += 1;
                  if (move === 'L') place -= 1;
                with: |
                  const steps = { R: 1, L: -1, J: 3 };
                  place += steps[move] ?? 0;
          - edits:
              - replace: if (move === 'L') place -= 1;
                with: |
                  else if (move === 'L') place -= 1;
                  else if (move === 'J') place += 3;

      - title: Stop at the left end
        branch: fix/left-end
        text: >-
          The rail begins at place 0, and the robot keeps falling off it. An `L` at place 0 should do nothing, and the
          moves after it go on as usual. `LLR` should end at 1.
        checks:
          - name: '"L" stays at 0'
            run: drive('L')
            expect: 0
          - name: '"LLR" ends at 1'
            run: drive('LLR')
            expect: 1
        changes:
          - edits:
              - replace: if (move === 'L') place -= 1;
                with: if (move === 'L' && place > 0) place -= 1;
          - edits:
              - replace: if (move === 'L') place -= 1;
                with: if (move === 'L') place = Math.max(0, place - 1);
          - edits:
              - replace: if (move === 'L') place -= 1;
                with: |
                  if (move === 'L') place -= 1;
                  if (place < 0) place = 0;

    merged: |
      // Where the robot stands after moves such as "RRL".
      export function drive(moves) {
        let place = 0;
        for (const move of moves) {
          if (move === 'R') place += 1;
          if (move === 'L' && place > 0) place -= 1;
          if (move === 'J') place += 3;
        }
        return place;
      }
    why: >-
      One ticket changes the rule for `L`, and the other adds a rule next to it. If the old rule for `L` is kept as
      well as the new one, the robot steps left twice.

  - tickets:
      - title: Start from any place
        branch: feature/start
        text: >-
          The robot is not always parked at 0. Give `drive` a second parameter for the place where it starts, so that
          `drive('R', 4)` gives 5. Without it, the robot starts at 0.
        checks:
          - name: '"R" from 4 ends at 5'
            run: drive('R', 4)
            expect: 5
          - name: '"LLL" from 2 ends at 0'
            run: drive('LLL', 2)
            expect: 0
        changes:
          - edits:
              - replace: |
                  export function drive(moves) {
                    let place = 0;
                with: |
                  export function drive(moves, start = 0) {
                    let place = start;
          - edits:
              - replace: |
                  export function drive(moves) {
                    let place = 0;
                with: export function drive(moves, place = 0) {
          - edits:
              - replace: |
                  export function drive(moves) {
                    let place = 0;
                with: |
                  export function drive(moves, from) {
                    let place = from ?? 0;

      - title: Accept small letters
        branch: fix/small-letters
        text: >-
          People type `rrl`, and the robot does not move. Make `drive` treat every small letter as its capital, so
          that `rrl` does what `RRL` does.
        checks:
          - name: '"rrl" ends at 1'
            run: drive('rrl')
            expect: 1
          - name: '"jR" ends at 4'
            run: drive('jR')
            expect: 4
        changes:
          - edits:
              - replace: for (const move of moves) {
                with: for (const move of moves.toUpperCase()) {
          - edits:
              - replace: for (const move of moves) {
                with: |
                  for (const letter of moves) {
                    const move = letter.toUpperCase();
          - edits:
              - replace: let place = 0;
                with: |
                  moves = moves.toUpperCase();
                  let place = 0;

    merged: |
      // Where the robot stands after moves such as "RRL".
      export function drive(moves, start = 0) {
        let place = start;
        for (const move of moves.toUpperCase()) {
          if (move === 'R') place += 1;
          if (move === 'L' && place > 0) place -= 1;
          if (move === 'J') place += 3;
        }
        return place;
      }
    why: >-
      The tickets have nothing to do with each other, but they change neighbouring lines, which is enough for a
      conflict. A right merge takes the new line from each side.

  - tickets:
      - title: Stop at the right end
        branch: fix/right-end
        text: >-
          The rail ends at place 9. A move that would go past 9 should stop at 9, and the moves after it go on from
          there. `JJJJL` should end at 8.
        checks:
          - name: '"JJJJL" ends at 8'
            run: drive('JJJJL')
            expect: 8
          - name: '"R" from 9 stays at 9'
            run: drive('R', 9)
            expect: 9
          - name: a jump from 8 stops at 9
            run: drive('J', 8)
            expect: 9
        changes:
          - edits:
              - replace: if (move === 'J') place += 3;
                with: |
                  if (move === 'J') place += 3;
                  if (place > 9) place = 9;
          - edits:
              - replace: |
                  if (move === 'R') place += 1;
                  if (move === 'L' && place > 0) place -= 1;
                  if (move === 'J') place += 3;
                with: |
                  if (move === 'R') place = Math.min(9, place + 1);
                  if (move === 'L' && place > 0) place -= 1;
                  if (move === 'J') place = Math.min(9, place + 3);
          - edits:
              - replace: |
                  if (move === 'R') place += 1;
                  if (move === 'L' && place > 0) place -= 1;
                  if (move === 'J') place += 3;
                with: |
                  if (move === 'R' && place < 9) place += 1;
                  if (move === 'L' && place > 0) place -= 1;
                  if (move === 'J') place += Math.min(3, 9 - place);

      - title: Add a move that goes home
        branch: feature/home
        text: >-
          The charger is at place 0. Teach `drive` the move `H`, which takes the robot straight to place 0, wherever
          it started. The moves after it go on from there.
        checks:
          - name: '"RRHR" ends at 1'
            run: drive('RRHR')
            expect: 1
          - name: '"H" from 5 ends at 0'
            run: drive('H', 5)
            expect: 0
        changes:
          - edits:
              - replace: if (move === 'J') place += 3;
                with: |
                  if (move === 'J') place += 3;
                  if (move === 'H') place = 0;
          - edits:
              - replace: if (move === 'R') place += 1;
                with: |
                  if (move === 'H') {
                    place = 0;
                    continue;
                  }
                  if (move === 'R') place += 1;
          - edits:
              - replace: if (move === 'J') place += 3;
                with: |
                  if (move === 'J') place += 3;
                  place = move === 'H' ? 0 : place;

    merged: |
      // Where the robot stands after moves such as "RRL".
      export function drive(moves, start = 0) {
        let place = start;
        for (const move of moves.toUpperCase()) {
          if (move === 'R') place += 1;
          if (move === 'L' && place > 0) place -= 1;
          if (move === 'J') place += 3;
          if (move === 'H') place = 0;
          if (place > 9) place = 9;
        }
        return place;
      }
    why: >-
      Both tickets add to the body of the loop. A right merge keeps both, inside the loop, so that the end of the rail
      holds after every move.

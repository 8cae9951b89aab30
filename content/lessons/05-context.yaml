id: context
title: Read beyond the chunk
summary: The lines that merged by themselves can decide the answer.
body:
  - A commit often changes several places, and only some of them conflict. The rest is **already in RESULT**, whichever side you choose.
  - in:
      javascript:
        code: |
          function area(radius) {
            // In square metres.
          <<<<<<< HEAD
            return Math.PI * r * r;
          =======
            return Math.PI * radius * radius;
          >>>>>>> clearer-names
          }
      python:
        code: |
          def area(radius):
              # In square metres.
          <<<<<<< HEAD
              return math.pi * r * r
          =======
              return math.pi * radius * radius
          >>>>>>> clearer-names
  - >-
    REMOTE renamed `r` in two places. The first line touches no change of LOCAL's, so it merged with the
    new name, and LOCAL's line would read a variable that no longer exists.
    After auto-merge, read RESULT around the gap: which names does it define, and which does it use?
  - The same goes for keeping both. It can look safe, and leave you with one thing defined, imported or charged twice.
puzzles: [rename-in-context, same-import-twice]
takeaway: A resolution has to fit the file around it, and "both" is not a safe default.

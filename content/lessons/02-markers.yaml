id: markers
title: Reading the markers
summary: What git writes into the file, and what each part means.
body:
  - Outside this game there are no panels unless you open a merge tool. Git writes both sides into the file, between **markers**.
  - code: |
      ## Opening hours
      <<<<<<< HEAD
      Closed on Mondays.
      =======
      Closed on Mondays and Tuesdays.
      >>>>>>> winter-hours
      Ring the bell for service.
  - >-
    From `<<<<<<<` to `=======` is LOCAL, which git calls **ours**. `HEAD` means the commit you are on.
    From there to `>>>>>>>` is REMOTE, or **theirs**. One such region is a **chunk**. The lines around it
    are **context**, and have merged already.
  - To resolve a chunk, replace all of it, the three marker lines too, with the text that should be there.
  - question: Which sentence is from the branch you are on?
    options:
      - { text: Closed on Mondays., right: true, reply: "It stands under `HEAD`, in the top half." }
      - {
          text: Closed on Mondays and Tuesdays.,
          reply: "The bottom half is from `winter-hours`, the branch that is being merged in.",
        }
      - { text: Ring the bell for service., reply: It is outside the markers. Both branches have it. }
  - >-
    In any puzzle, **Markers** shows the file as git writes it. It has one more part, under `|||||||`,
    which the next lesson explains. From here on only some choices are right: read both commit messages.
puzzles: [handbook-hours]
takeaway: The top half is yours, the bottom half is theirs, and no marker line may stay in the file.

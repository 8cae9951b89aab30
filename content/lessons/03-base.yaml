id: base
title: Look at the base
summary: Two versions show a difference. Three show who changed what.
body:
  - One side says 3 and the other says 5. Was it raised, or lowered? You cannot tell without the **base**, the file before either change. Here it stands under `|||||||`, beside the id of its commit.
  - code: |
      <<<<<<< HEAD
      retries = 3  # per request
      ||||||| 8c1d5e7
      retries = 3
      =======
      retries = 5
      >>>>>>> fix/flaky-network
  - question: Who changed the number?
    options:
      - { text: LOCAL, reply: The base already says 3. LOCAL only added a comment. }
      - {
          text: REMOTE,
          right: true,
          reply: "The base says 3, so 5 is the new value. Keeping 3 would undo that fix.",
        }
      - { text: Both, reply: LOCAL has the same number as the base. }
  - >-
    Do not compare the sides with each other. Compare **each side with the base**, and keep every change
    that was made on purpose. The game marks the words that each side changed, and **Show base** opens the base itself.
  - "Git leaves the base out of its markers unless you ask: `git config --global merge.conflictStyle diff3`."
puzzles: [who-changed-it]
takeaway: Ask what each side did to the base. A line that a side left alone is not a line that it wants back.

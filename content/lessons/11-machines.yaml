id: machines
title: Reviewing a machine's merge
summary: A resolution that looks right still has to be read.
body:
  - Editors and AI tools offer to resolve conflicts for you. What they write nearly always parses and reads well, and sometimes drops half of what one side meant.
  - >-
    Review it as you would resolve it. Take each commit message in turn, and ask: **is this still true of the
    proposed lines?** Try one input that matters to each side.
  - In this puzzle a machine has filled in the chunks. **Approve** what is right. **Reject** what is not, and then resolve it yourself.
puzzles: [confident-machine]
takeaway: Whoever commits a resolution answers for it. Test it against both sides' intent.

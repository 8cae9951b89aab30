path: games/quiz.py
branches: [feature/leaderboard, fix/answers]

text: |
  LIVES = 3

  POINTS = {
      "easy": 10,
  }


  def is_right(given, answer):
      # A blank is a pass
      if given == "":
          return False
      return given.lower() == answer.lower()


  def award(level, seconds, joker):
      score = POINTS[level]
      return score


  def is_out(mistakes):
      if "final" in mistakes:
          return True
      return len(mistakes) >= LIVES


  def winners(totals):
      best = max(totals.values())
      names = []
      for player, total in totals.items():
          if total == best:
              names.append(player)
      return sorted(names)

checks:
  - name: capitals do not matter
    run: is_right("oslo", "Oslo")
    expect: true
  - name: an easy question is worth 10
    run: award("easy", 20, False)
    expect: 10
  - name: the last life ends the game
    run: "[is_out([1] * n) for n in (LIVES - 1, LIVES)]"
    expect: [false, true]
  - name: a tie has two winners
    run: 'winners({"Bo": 5, "Al": 5, "Cy": 1})'
    expect: [Al, Bo]

variables:
  - name: given
    renames: [guess, reply, typed]
    notes: [Capitals do not matter, Compares as text]
  - name: best
    renames: [top, highest, record]
    notes: [The score to match, Several may have it]
  - name: totals
    renames: [scores, results, table]
    notes: [There may be a tie, In the order of the alphabet]
  - name: player
    renames: [name, who, entrant]
    notes: [Looks at everyone, Finds all who tie]

constants:
  - name: LIVES
    values: [2, 4, 5, 6, 7]
    notes: [For one game, A wrong answer costs one]

comments:
  - above: "def is_out(mistakes):"
    notes: [Asked after each question, True when the game is over, Takes the wrong answers so far]

twins:
  - after: "def winners(totals):"
    spellings:
      - |
        if not totals:
            return []
      - |
        if len(totals) == 0:
            return []
    messages: [have no winner without players, survive a quiz that nobody played]
    check:
      name: nobody wins an empty quiz
      run: winners({})
      expect: []

entries:
  - after: '"easy": 10,'
    options:
      - text: '"medium": 20,'
        message: add medium questions
        check:
          name: a medium question is worth 20
          run: award("medium", 20, False)
          expect: 20
      - text: '"hard": 40,'
        message: add hard questions
        check:
          name: a hard question is worth 40
          run: award("hard", 20, False)
          expect: 40
      - text: '"final": 100,'
        message: add a final question
        check:
          name: the final is worth 100
          run: award("final", 20, False)
          expect: 100

steps:
  - after: score = POINTS[level]
    first:
      text: |
        if seconds < 5:
            score += 3
      message: give 3 points for a quick answer
      check:
        name: a quick answer gains 3
        run: award("easy", 2, False)
        expect: 13
    second:
      text: |
        if joker:
            score *= 2
      message: let a joker double all points won
      check:
        name: a joker doubles the points
        run: award("easy", 20, True)
        expect: 20
    together:
      name: a joker doubles the bonus too
      run: award("easy", 2, True)
      expect: 26
    reason: A joker doubles all the points, so the bonus must be in them by then.

fixes:
  - line: 'if given == "":'
    partial:
      text: 'if given is None or given == "":'
      message: treat no answer as a pass
      check:
        name: no answer is not right
        run: is_right(None, "Oslo")
        expect: false
    full:
      text: "if not isinstance(given, str):"
      message: treat anything but text as a pass
      check:
        name: only text can be right
        run: '[is_right(g, "Oslo") for g in (None, 7, "")]'
        expect: [false, false, false]
    notes: [A pass wins nothing, Nothing to compare]

removals:
  - text: |
      if "final" in mistakes:
          return True
    message: let a wrong final cost only one life
    check:
      name: a wrong final costs one life
      run: is_out(["final"])
      expect: false
    notes: [Sudden death, No second chance here]

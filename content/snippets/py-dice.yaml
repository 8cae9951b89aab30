path: games/dice.py
branches: [feature/two-players, fix/scoring]

text: |
  GOAL = 100

  COMBOS = {
      (6, 6): 25,
  }


  def turn_score(dice):
      points = sum(dice)
      points += COMBOS.get(tuple(dice), 0)
      return points


  def _gap(mine, theirs):
      return mine - theirs


  def standing(scores):
      lead = _gap(scores[0], scores[1])
      return "ahead" if lead > 0 else "behind"


  def is_valid(roll):
      for face in roll:
          if face > 6:
              return False
      return len(roll) == 2


  def has_won(score):
      if score > GOAL + 10:
          return False
      return score >= GOAL

checks:
  - name: the dice are added up
    run: turn_score([2, 5])
    expect: 7
  - name: the higher score is ahead
    run: standing([9, 4])
    expect: ahead
  - name: a die has no seven
    run: "[is_valid([2, 6]), is_valid([2, 7])]"
    expect: [true, false]
  - name: the goal wins
    run: "[has_won(GOAL - 1), has_won(GOAL)]"
    expect: [false, true]

variables:
  - name: face
    renames: [pips, die, shown]
    notes: [Looks at each die, One bad die spoils the roll]
  - name: roll
    renames: [throw, cast, hand]
    notes: [Players type in their own dice, A turn has two dice]

constants:
  - name: GOAL
    values: [50, 60, 75, 120, 150, 200]
    notes: [About ten minutes of play, The first to reach it wins]

functions:
  - name: _gap
    notes: [Negative when losing, In points]

comments:
  - above: "def standing(scores):"
    notes: [For the first player, Shown after each turn, Takes the two totals]

twins:
  - after: "def has_won(score):"
    spellings:
      - score = score or 0
      - |
        if score is None:
            return False
    messages: [let nobody win before playing, accept a player with no score yet]
    check:
      name: no score is no win
      run: has_won(None)
      expect: false

entries:
  - after: "(6, 6): 25,"
    options:
      - text: "(5, 5): 15,"
        message: reward two fives
        check:
          name: two fives gain 15
          run: turn_score([5, 5])
          expect: 25
      - text: "(4, 4): 10,"
        message: reward two fours
        check:
          name: two fours gain 10
          run: turn_score([4, 4])
          expect: 18
      - text: "(2, 2): 5,"
        message: reward two twos
        check:
          name: two twos gain 5
          run: turn_score([2, 2])
          expect: 9

steps:
  - after: points += COMBOS.get(tuple(dice), 0)
    first:
      text: |
        if 3 in dice:
            points += 3
      message: count a lucky three twice
      check:
        name: a three gains 3
        run: turn_score([3, 5])
        expect: 11
    second:
      text: |
        if 1 in dice:
            points = 0
      message: lose the whole turn on a one
      check:
        name: a one scores nothing
        run: turn_score([1, 5])
        expect: 0
    together:
      name: a one cancels a lucky three
      run: turn_score([1, 3])
      expect: 0
    reason: A one loses the whole turn, so no points may be added after it.

fixes:
  - line: "if face > 6:"
    partial:
      text: "if not (face >= 1 and face <= 6):"
      message: refuse a die that shows zero
      check:
        name: zero is refused
        run: is_valid([0, 4])
        expect: false
    full:
      text: "if face not in range(1, 7):"
      message: refuse a die that shows a fraction
      check:
        name: zero and fractions are refused
        run: "[is_valid([n, 4]) for n in (0, 2.5)]"
        expect: [false, false]
    notes: [Ordinary dice only, Catches a slip of the finger]

removals:
  - text: |
      if score > GOAL + 10:
          return False
    message: let a player overshoot the goal
    check:
      name: a high score wins
      run: has_won(GOAL + 30)
      expect: true
    notes: [Too far is a bust, A house rule]

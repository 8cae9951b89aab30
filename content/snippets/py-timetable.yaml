path: school/timetable.py
branches: [feature/room-booking, fix/clashes]

text: |
  LESSON_MINUTES = 45

  ROOMS = {
      "maths": "B2",
  }


  def _clock(hours, minutes):
      return f"{hours:02}:{minutes:02}"


  def ends_at(start):
      end = start + LESSON_MINUTES
      return _clock(end // 60, end % 60)


  def room_for(subject):
      key = subject.lower()
      return ROOMS.get(key, "hall")


  def is_free(booked, minute):
      for begin, finish in booked:
          if begin < minute < finish:
              return False
      return True


  # Monday is day 0
  def is_school_day(day):
      if day == 2:
          return False
      return day < 5

checks:
  - name: a lesson ends on the clock
    run: ends_at(605 - LESSON_MINUTES)
    expect: 10:05
  - name: a subject has its room
    run: '[room_for("Maths"), room_for("drama")]'
    expect: [B2, hall]
  - name: a booked room is not free
    run: "[is_free([(10, 20)], m) for m in (15, 30)]"
    expect: [false, true]
  - name: Saturday is free
    run: is_school_day(5)
    expect: false

variables:
  - name: minute
    renames: [moment, when, time]
    notes: [Times are minutes since midnight, For one room]
  - name: begin
    renames: [opens, since, first]
    notes: [Each booking is a pair, In any order]
  - name: start
    renames: [begins_at, opening, since]
    notes: [Gives text such as 09:45, Takes minutes since midnight]

constants:
  - name: LESSON_MINUTES
    values: [30, 35, 40, 50, 55, 60]
    notes: [Without the break, The same in every year]

functions:
  - name: _clock
    notes: [On the 24-hour clock, Always five characters]

comments:
  - above: "def is_school_day(day):"
    notes: [Holidays are not known here, The week starts on Monday, False at the weekend]

twins:
  - after: "def is_school_day(day):"
    spellings:
      - day %= 7
      - day = day % 7
    messages: [count days past the first week, let day numbers wrap around]
    check:
      name: day 7 is a Monday
      run: is_school_day(7)
      expect: true

entries:
  - after: '"maths": "B2",'
    options:
      - text: '"art": "C1",'
        message: give art a room
        check:
          name: art is in C1
          run: room_for("art")
          expect: C1
      - text: '"music": "A4",'
        message: give music a room
        check:
          name: music is in A4
          run: room_for("music")
          expect: A4
      - text: '"physics": "Lab",'
        message: give physics a room
        check:
          name: physics is in the lab
          run: room_for("physics")
          expect: Lab

steps:
  - after: key = subject.lower()
    first:
      text: key = key.strip()
      message: ignore spaces around a subject
      check:
        name: spaces are ignored
        run: room_for(" maths ")
        expect: B2
    second:
      text: |
        if key == "math":
            key = "maths"
      message: accept the American "math"
      check:
        name: math is maths
        run: room_for("math")
        expect: B2
    together:
      name: math with spaces is maths
      run: room_for(" math ")
      expect: B2
    reason: The word is compared exactly, so its spaces must be gone by then.

fixes:
  - line: "if begin < minute < finish:"
    partial:
      text: "if begin <= minute < finish:"
      message: book a room from its first minute
      check:
        name: the first minute is booked
        run: is_free([(10, 20)], 10)
        expect: false
    full:
      text: "if begin - 5 <= minute < finish:"
      message: keep five minutes for setting up
      check:
        name: five minutes before are booked
        run: is_free([(10, 20)], 6)
        expect: false
    notes: [One clash is enough, The last minute is free again]

removals:
  - text: |
      if day == 2:
          return False
    message: teach on Wednesdays too
    check:
      name: Wednesday is a school day
      run: is_school_day(2)
      expect: true
    notes: [Kept free for sport, As in French schools]

title: Out of the loop, with the edit
tier: 4
concepts: [indentation, same-line]
path: school/homework.py

base: |
  def set_homework(pupils, task, store):
      for pupil in pupils:
          pupil["tasks"].append(task)
          store.save(pupils)


  def hand_out(pupils):
      sheets = []
      for pupil in pupils:
          sheets.append(pupil["name"])
      return sheets

local:
  branch: main
  message: Save once, after the loop; skip pupils who are away
  text: |
    def set_homework(pupils, task, store):
        for pupil in pupils:
            pupil["tasks"].append(task)
        store.save(pupils)


    def hand_out(pupils):
        sheets = []
        for pupil in pupils:
            if pupil["away"]:
                continue
            sheets.append(pupil["name"])
        return sheets

remote:
  branch: feature/backups
  message: Save with a backup; number the sheets that are handed out
  text: |
    def set_homework(pupils, task, store):
        for pupil in pupils:
            pupil["tasks"].append(task)
            store.save(pupils, backup=True)


    def hand_out(pupils):
        sheets = []
        for pupil in pupils:
            pupil["sheet"] = len(sheets) + 1
            sheets.append(pupil["name"])
        return sheets

checks:
  - name: the class is saved once
    for: local
    run: |
      from unittest.mock import Mock
      store = Mock()
      set_homework([{"tasks": []}, {"tasks": []}], "read", store)
      store.save.call_count
    expect: 1
  - name: saving makes a backup
    for: remote
    run: |
      from unittest.mock import Mock
      store = Mock()
      set_homework([{"tasks": []}], "read", store)
      store.save.call_args.kwargs.get("backup")
    expect: true
  - name: a pupil who is away is left as they were
    for: local
    run: |
      pupil = {"name": "A", "away": True}
      [hand_out([pupil]), pupil]
    expect: [[], { name: A, away: true }]
  - name: sheets are numbered from 1
    for: remote
    run: |
      pupils = [{"name": "A", "away": False}, {"name": "B", "away": False}]
      hand_out(pupils)
      [pupil.get("sheet") for pupil in pupils]
    expect: [1, 2]

answers:
  - accepted: []
    solutions:
      - |2
            store.save(pupils, backup=True)
      - |2
            options = {"backup": True}
            store.save(pupils, **options)
    mistakes:
      - loses: local
        text: |2
                  store.save(pupils, backup=True)
      - loses: remote
        text: |2
              store.save(pupils)
    hint: One branch changed only where the line starts. What does that do?
    why: >-
      main moved the call out of the loop by taking four spaces away, and feature/backups added an
      argument. Type the new call at main's depth.
  - accepted: [both-local-first]
    hint: Should a pupil who is away get the number of a sheet?
    why: >-
      main's `continue` comes first, so that feature/backups numbers only the sheets that are really
      handed out.

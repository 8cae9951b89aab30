title: Added or removed?
tier: 3
concepts: [reading-the-base, deliberate-deletion]
path: editor/menus.py

base: |
  FILE_MENU = [
      "New",
      "Open",
      "Duplicate",
      "Close",
  ]

  EDIT_MENU = [
      "Undo",
      "Find",
      "Select all",
  ]

local:
  branch: main
  message: Revise the menus; dots mark the items that open a dialog
  text: |
    FILE_MENU = [
        "New",
        "Open...",
        "Duplicate",
        "Close",
    ]

    EDIT_MENU = [
        "Undo",
        "Find...",
        "Select line",
        "Select all",
    ]

remote:
  branch: design/menus
  message: Update the menus, and mark dialogs with dots
  text: |
    FILE_MENU = [
        "New",
        "Open...",
        "Close",
    ]

    EDIT_MENU = [
        "Undo",
        "Find...",
        "Select all",
    ]

checks:
  - name: the File menu has Open with dots, and no Duplicate
    for: remote
    run: FILE_MENU
    expect: [New, Open..., Close]
  - name: the Edit menu has Find with dots, and Select line
    for: local
    run: EDIT_MENU
    expect: [Undo, Find..., Select line, Select all]

answers:
  - accepted: [remote]
    hint: One side has an extra item. Was it there before?
    why: >-
      `Duplicate` is in the base, so design/menus removed it and main merely left it alone. Both
      added the same dots, so design/menus has every change.
  - accepted: [local]
    hint: This looks like the chunk above. Does the base tell the same story?
    why: >-
      `Select line` is not in the base, so main added it. Two chunks can look alike and have
      opposite answers: only the base tells an addition from a deletion.

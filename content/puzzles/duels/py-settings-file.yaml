title: The settings file
path: app/settings.py

base: |
  def read_settings(lines):
      """Turns lines such as "theme=dark" into a dictionary."""
      settings = {}
      for line in lines:
          key, value = line.split("=")
          settings[key] = value
      return settings

checks:
  - name: two lines give two settings
    run: read_settings(["theme=dark", "font=serif"])
    expect: {"theme": "dark", "font": "serif"}
  - name: no lines give no settings
    run: read_settings([])
    expect: {}

rounds:
  - tickets:
      - title: Skip comments
        branch: feature/comments
        text: >-
          People want to leave notes in the file. Make `read_settings` skip every line whose first character is `#`. A
          `#` later in a line is ordinary text.
        checks:
          - name: a comment is skipped
            run: read_settings(["# my notes", "theme=dark"])
            expect: {"theme": "dark"}
          - name: a setting that is commented out is skipped
            run: read_settings(["#theme=dark"])
            expect: {}
          - name: "a # inside a value stays"
            run: read_settings(["colour=#fff"])
            expect: {"colour": "#fff"}
        changes:
          - edits:
              - replace: key, value = line.split("=")
                with: |
                  if line.startswith("#"):
                      continue
                  key, value = line.split("=")
          - edits:
              - replace: |
                  key, value = line.split("=")
                  settings[key] = value
                with: |
                  if not line.startswith("#"):
                      key, value = line.split("=")
                      settings[key] = value
          - edits:
              - replace: "for line in lines:"
                with: 'for line in [text for text in lines if text[:1] != "#"]:'

      - title: Allow "=" inside a value
        branch: fix/equals-in-value
        text: >-
          The line `link=page?id=7` crashes `read_settings`. Split a line at its first `=` only, so that the value
          here is `page?id=7`. The second argument of `split` limits how often it splits.
        checks:
          - name: a value may hold one =
            run: read_settings(["link=page?id=7"])
            expect: {"link": "page?id=7"}
          - name: a value may hold several
            run: read_settings(["rule=a=b=c"])
            expect: {"rule": "a=b=c"}
        changes:
          - edits:
              - replace: key, value = line.split("=")
                with: key, value = line.split("=", 1)
          - edits:
              - replace: key, value = line.split("=")
                with: key, _, value = line.partition("=")
          - edits:
              - replace: |
                  key, value = line.split("=")
                  settings[key] = value
                with: |
                  parts = line.split("=")
                  settings[parts[0]] = "=".join(parts[1:])

    merged: |
      def read_settings(lines):
          """Turns lines such as "theme=dark" into a dictionary."""
          settings = {}
          for line in lines:
              if line.startswith("#"):
                  continue
              key, value = line.split("=", 1)
              settings[key] = value
          return settings
    why: >-
      One ticket adds a test just before the line that the other changes. A right merge tests first, and then splits
      once, in the new way.

  - tickets:
      - title: Allow spaces around "="
        branch: fix/spaces
        text: >-
          People write `theme = dark`, and the spaces end up in the result. Make `read_settings` drop the spaces at
          both ends of each key and each value. Spaces inside a value stay.
        checks:
          - name: '"theme = dark" is read without spaces'
            run: read_settings([" theme = dark "])
            expect: {"theme": "dark"}
          - name: spaces inside a value stay
            run: read_settings(["font = old serif"])
            expect: {"font": "old serif"}
        changes:
          - edits:
              - replace: settings[key] = value
                with: settings[key.strip()] = value.strip()
          - edits:
              - replace: settings[key] = value
                with: |
                  key = key.strip()
                  value = value.strip()
                  settings[key] = value
          - edits:
              - replace: key, value = line.split("=", 1)
                with: key, value = [part.strip() for part in line.split("=", 1)]

      - title: Read keys in small letters
        branch: fix/key-case
        text: >-
          A setting written as `Theme=Dark` is never found. Make `read_settings` store every key in small letters.
          Values keep their capitals.
        checks:
          - name: '"Theme" is stored as "theme"'
            run: read_settings(["Theme=Dark"])
            expect: {"theme": "Dark"}
          - name: a later "FONT" replaces "font"
            run: read_settings(["font=serif", "FONT=mono"])
            expect: {"font": "mono"}
        changes:
          - edits:
              - replace: settings[key] = value
                with: settings[key.lower()] = value
          - edits:
              - replace: settings[key] = value
                with: |
                  key = key.lower()
                  settings[key] = value
          - edits:
              - replace: settings[key] = value
                with: |
                  name = key.lower()
                  settings.update({name: value})

    merged: |
      def read_settings(lines):
          """Turns lines such as "theme=dark" into a dictionary."""
          settings = {}
          for line in lines:
              if line.startswith("#"):
                  continue
              key, value = line.split("=", 1)
              settings[key.strip().lower()] = value.strip()
          return settings
    why: >-
      Both tickets change how a setting is stored. If both statements are kept, a key can be stored twice under two
      spellings, so they have to become one.

  - tickets:
      - title: Read whole numbers as numbers
        branch: feature/numbers
        text: >-
          Every caller has to turn `"12"` into 12. Make `read_settings` store a value that is all digits as an `int`,
          with or without spaces around it. Other values, such as `12px`, are not changed, and `isdigit()` tells the
          two apart.
        checks:
          - name: '"size = 12" gives the number 12'
            run: read_settings(["size = 12"])
            expect: {"size": 12}
          - name: '"12px" stays text'
            run: read_settings(["gap=12px"])
            expect: {"gap": "12px"}
        changes:
          - edits:
              - replace: settings[key.strip().lower()] = value.strip()
                with: |
                  value = value.strip()
                  if value.isdigit():
                      value = int(value)
                  settings[key.strip().lower()] = value
          - edits:
              - replace: settings[key.strip().lower()] = value.strip()
                with: |
                  key, text = key.strip().lower(), value.strip()
                  settings[key] = int(text) if text.isdigit() else text
          - text: |
              def read_settings(lines):
                  """Turns lines such as "theme=dark" into a dictionary."""
                  settings = {}
                  for line in lines:
                      if line.startswith("#"):
                          continue
                      key, value = line.split("=", 1)
                      settings[key.strip().lower()] = value.strip()
                      if value.strip().isdigit():
                          settings[key.strip().lower()] = int(value)
                  return settings

      - title: Read "yes" and "no" as switches
        branch: feature/switches
        text: >-
          The text `"no"` counts as true in Python, so the sound cannot be turned off. Make `read_settings` store the
          value `yes` as `True` and `no` as `False`, with or without spaces around it. Only those two exact words
          change.
        checks:
          - name: '"sound = no" gives False'
            run: read_settings(["sound = no"])
            expect: {"sound": false}
          - name: '"sound=yes" gives True'
            run: read_settings(["sound=yes"])
            expect: {"sound": true}
          - name: '"north" stays text'
            run: read_settings(["side=north"])
            expect: {"side": "north"}
        changes:
          - edits:
              - replace: settings[key.strip().lower()] = value.strip()
                with: |
                  value = value.strip()
                  if value in ("yes", "no"):
                      value = value == "yes"
                  settings[key.strip().lower()] = value
          - edits:
              - replace: settings[key.strip().lower()] = value.strip()
                with: |
                  words = {"yes": True, "no": False}
                  text = value.strip()
                  settings[key.strip().lower()] = words.get(text, text)
          - text: |
              def read_settings(lines):
                  """Turns lines such as "theme=dark" into a dictionary."""
                  settings = {}
                  for line in lines:
                      if line.startswith("#"):
                          continue
                      key, value = line.split("=", 1)
                      settings[key.strip().lower()] = value.strip()
                      if value.strip() in ("yes", "no"):
                          settings[key.strip().lower()] = "yes" in value
                  return settings

    merged: |
      def read_settings(lines):
          """Turns lines such as "theme=dark" into a dictionary."""
          settings = {}
          for line in lines:
              if line.startswith("#"):
                  continue
              key, value = line.split("=", 1)
              value = value.strip()
              if value.isdigit():
                  value = int(value)
              elif value in ("yes", "no"):
                  value = value == "yes"
              settings[key.strip().lower()] = value
          return settings
    why: >-
      Both tickets turn some values into another type. Once a value is a number or `True`, it has no `strip` or
      `isdigit`, so a right merge converts each value once at most.

title: Counting words
path: essay/words.py

base: |
  def count_words(text):
      """How often each word stands in the text."""
      counts = {}
      for word in text.split():
          counts[word] = counts.get(word, 0) + 1
      return counts

checks:
  - name: '"red fox red" has red twice and fox once'
    run: count_words("red fox red")
    expect: {"red": 2, "fox": 1}
  - name: an empty text has no words
    run: count_words("")
    expect: {}

rounds:
  - tickets:
      - title: Count words whatever their case
        branch: fix/case
        text: >-
          `Red` and `red` are counted as two different words. Make `count_words` count every word in small letters, so
          that `Red red` gives `{"red": 2}`.
        checks:
          - name: '"Red red" has red twice'
            run: count_words("Red red")
            expect: {"red": 2}
          - name: '"FOX" is counted as fox'
            run: count_words("FOX")
            expect: {"fox": 1}
        changes:
          - edits:
              - replace: "for word in text.split():"
                with: "for word in text.lower().split():"
          - edits:
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  word = word.lower()
                  counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  key = word.lower()
                  counts[key] = counts.get(key, 0) + 1

      - title: Ignore full stops and commas
        branch: fix/punctuation
        text: >-
          `fox.` and `fox` are counted as two different words. Make `count_words` drop the full stops and commas at
          the end of a word before it is counted. So `fox, fox.` gives `{"fox": 2}`.
        checks:
          - name: '"fox, fox." has fox twice'
            run: count_words("fox, fox.")
            expect: {"fox": 2}
          - name: '"wait..." is counted as wait'
            run: count_words("wait...")
            expect: {"wait": 1}
        changes:
          - edits:
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  word = word.strip(".,")
                  counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: "for word in text.split():"
                with: 'for word in text.replace(".", "").replace(",", "").split():'
          - edits:
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  bare = word.rstrip(".,")
                  counts[bare] = counts.get(bare, 0) + 1

    merged: |
      def count_words(text):
          """How often each word stands in the text."""
          counts = {}
          for word in text.lower().split():
              word = word.strip(".,")
              counts[word] = counts.get(word, 0) + 1
          return counts
    why: >-
      Both tickets tidy a word before it is counted. A right merge tidies it in both ways, and then counts it once.

  - tickets:
      - title: Let the caller skip words
        branch: feature/skip
        text: >-
          Teachers do not want `the` at the top of every count. Give `count_words` an optional parameter `skip`, a
          list of words in small letters that are left out of the result. So `count_words("The fox", skip=["the"])`
          gives `{"fox": 1}`.
        checks:
          - name: '"The fox" without "the" has only fox'
            run: count_words("The fox", skip=["the"])
            expect: {"fox": 1}
          - name: a skipped word goes even before a full stop
            run: count_words("red fox.", skip=["fox", "hen"])
            expect: {"red": 1}
          - name: a skipped word stays out, whatever else is asked for
            run: |
              try:
                  counts = count_words("an old fox", skip=["old"], shortest=3)
              except TypeError:  # The other ticket is not merged yet.
                  counts = count_words("an old fox", skip=["old"])
              counts.get("old", 0)
            expect: 0
        changes:
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, skip=()):"
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  if word not in skip:
                      counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, skip=None):"
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  if skip and word in skip:
                      continue
                  counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, skip=()):"
              - replace: return counts
                with: |
                  for word in skip:
                      counts.pop(word, None)
                  return counts

      - title: Let the caller leave out short words
        branch: feature/shortest
        text: >-
          Short words say little about an essay. Give `count_words` an optional parameter `shortest`, and leave out
          words with fewer letters than that, not counting full stops and commas. Without it, words of every length
          are counted.
        checks:
          - name: with shortest=3, "an old fox" has old and fox
            run: count_words("an old fox", shortest=3)
            expect: {"old": 1, "fox": 1}
          - name: a comma is not a letter
            run: count_words("oh, fox", shortest=3)
            expect: {"fox": 1}
          - name: without shortest, one letter is a word
            run: count_words("x")
            expect: {"x": 1}
          - name: a short word stays out, whatever else is asked for
            run: |
              try:
                  counts = count_words("an old fox", skip=["old"], shortest=3)
              except TypeError:  # The other ticket is not merged yet.
                  counts = count_words("an old fox", shortest=3)
              counts.get("an", 0)
            expect: 0
        changes:
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, shortest=0):"
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  if len(word) >= shortest:
                      counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, shortest=0):"
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  if len(word) < shortest:
                      continue
                  counts[word] = counts.get(word, 0) + 1
          - edits:
              - replace: "def count_words(text):"
                with: "def count_words(text, shortest=0):"
              - replace: return counts
                with: "return {w: n for w, n in counts.items() if len(w) >= shortest}"

    merged: |
      def count_words(text, skip=(), shortest=0):
          """How often each word stands in the text."""
          counts = {}
          for word in text.lower().split():
              word = word.strip(".,")
              if word not in skip and len(word) >= shortest:
                  counts[word] = counts.get(word, 0) + 1
          return counts
    why: >-
      Both tickets add a parameter and a condition. A right merge has one signature with both, and counts a word only
      if it meets both conditions.

  - tickets:
      - title: Leave out numbers
        branch: fix/numbers
        text: >-
          Years and page numbers are counted as words. Make `count_words` leave out a word that is all digits, even
          with a full stop or a comma after it. A word such as `mp3` stays, and `word.isdigit()` tells the two apart.
        checks:
          - name: '"born 1984, moved 2001." has born and moved'
            run: count_words("born 1984, moved 2001.")
            expect: {"born": 1, "moved": 1}
          - name: '"mp3" is a word'
            run: count_words("mp3 42")
            expect: {"mp3": 1}
        changes:
          - edits:
              - replace: "if word not in skip and len(word) >= shortest:"
                with: |
                  if word.isdigit():
                      continue
                  if word not in skip and len(word) >= shortest:
          - edits:
              - replace: "if word not in skip and len(word) >= shortest:"
                with: |
                  wanted = word not in skip and not word.isdigit()
                  if wanted and len(word) >= shortest:
          - edits:
              - replace: counts[word] = counts.get(word, 0) + 1
                with: |
                  if not word.isdigit():
                      counts[word] = counts.get(word, 0) + 1

      - title: Ignore question and exclamation marks
        branch: fix/more-marks
        text: >-
          `why?` and `why` are still counted as two different words. Make `count_words` drop `?` and `!` at the end of
          a word, just as it drops full stops and commas.
        checks:
          - name: '"why? why!" has why twice'
            run: count_words("why? why!")
            expect: {"why": 2}
          - name: '"what?!" is counted as what'
            run: count_words("what?!")
            expect: {"what": 1}
          - name: '"42!" is treated the same as "42."'
            run: count_words("42!") == count_words("42.")
            expect: true
        changes:
          - edits:
              - replace: word = word.strip(".,")
                with: word = word.strip(".,?!")
          - edits:
              - replace: word = word.strip(".,")
                with: |
                  word = word.replace("?", "").replace("!", "")
                  word = word.strip(".,")
          - edits:
              - replace: "for word in text.lower().split():"
                with: |
                  for mark in "?!":
                      text = text.replace(mark, " ")
                  for word in text.lower().split():

    merged: |
      def count_words(text, skip=(), shortest=0):
          """How often each word stands in the text."""
          counts = {}
          for word in text.lower().split():
              word = word.strip(".,?!")
              if word.isdigit():
                  continue
              if word not in skip and len(word) >= shortest:
                  counts[word] = counts.get(word, 0) + 1
          return counts
    why: >-
      One ticket changes how a word is tidied, and the other tests the word straight after. Tidy first, so that the
      test sees the bare word.

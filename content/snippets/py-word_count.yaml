path: text/word_count.py
branches: [feature/top-words, fix/counting]

text: |
  TOP_COUNT = 3

  SKIPPED = {
      "the",
  }


  def tidy(word):
      word = word.strip(".,")
      return word


  def count_words(sentence):
      counts = {}
      for token in sentence.split(" "):
          key = tidy(token)
          if key not in SKIPPED:
              counts[key] = counts.get(key, 0) + 1
      return counts


  def is_long(word):
      return len(word) > 8


  # Most frequent first
  def top_words(tally):
      ranked = sorted(tally, key=tally.get)
      ranked.reverse()
      return ranked[:TOP_COUNT]

checks:
  - name: words are counted
    run: count_words("cat, the dog cat.")
    expect: {cat: 2, dog: 1}
  - name: the most frequent word comes first
    run: 'top_words({"x": 1, "y": 5})'
    expect: [y, x]
  - name: the top list is cut short
    run: len(top_words(dict.fromkeys(range(50), 1))) - TOP_COUNT
    expect: 0

variables:
  - name: sentence
    renames: [passage, line, prose]
    notes: [Gives a dictionary, Each word with its count]
  - name: token
    renames: [piece, part, chunk]
    notes: [Punctuation is still attached, From left to right]
  - name: tally
    renames: [totals, frequency, seen]
    notes: [Takes counted words, Gives only the words]
  - name: ranked
    renames: [ordered, by_count, order]
    notes: ["Rarest first, so far", Sorted by count]

constants:
  - name: TOP_COUNT
    values: [2, 4, 5, 8, 10, 12]
    notes: [As many as fit the sidebar, The length of the top list]

comments:
  - above: "def is_long(word):"
    notes: [Long words are hard to read, Used by the reading score, "Counts letters, not syllables"]

twins:
  - after: "def is_long(word):"
    spellings:
      - word = word.strip()
      - word = word.lstrip().rstrip()
    messages: [ignore spaces around a word, measure a word without its padding]
    check:
      name: padding makes no word long
      run: is_long("   cat     ")
      expect: false

entries:
  - after: '"the",'
    options:
      - text: '"and",'
        message: skip "and"
        check:
          name: '"and" is skipped'
          run: count_words("up and up")
          expect: {up: 2}
      - text: '"of",'
        message: skip "of"
        check:
          name: '"of" is skipped'
          run: count_words("best of best")
          expect: {best: 2}
      - text: '"with",'
        message: skip "with"
        check:
          name: '"with" is skipped'
          run: count_words("tea with tea")
          expect: {tea: 2}

steps:
  - after: word = word.strip(".,")
    first:
      text: word = word.lower()
      message: count words whatever their case
      check:
        name: capitals are ignored
        run: tidy("Cat")
        expect: cat
    second:
      text: word = word.removesuffix("'s")
      message: count a possessive as its word
      check:
        name: a possessive is its word
        run: tidy("dog's")
        expect: dog
    together:
      name: a possessive in capitals is its word
      run: tidy("DOG'S")
      expect: dog
    reason: The ending is looked for in lower case, so the word must be in lower case by then.

fixes:
  - line: 'for token in sentence.split(" "):'
    partial:
      text: 'for token in sentence.strip().split(" "):'
      message: ignore spaces at the ends
      check:
        name: spaces at the ends make no word
        run: count_words(" cat ")
        expect: {cat: 1}
    full:
      text: "for token in sentence.split():"
      message: ignore double spaces
      check:
        name: extra spaces make no word
        run: count_words(" cat  cat")
        expect: {cat: 2}
    notes: [Spaces part the words, One pass is enough]

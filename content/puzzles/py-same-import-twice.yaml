title: The same import twice
tier: 2
concepts: [duplicates, imports]
path: loan.py

base: |
  # The build fails if a name is imported twice.
  from books import title


  def heading(book):
      return title(book)


  def start(day):
      return day


  def due(day):
      return "Ask at the desk"

local:
  branch: main
  message: Show the due date, 14 days after the loan starts
  text: |
    # The build fails if a name is imported twice.
    from books import title
    from dates import add_days, in_words


    def heading(book):
        return title(book)


    def start(day):
        return day


    def due(day):
        return in_words(add_days(day, 14))

remote:
  branch: readable-dates
  message: Show the start date in words
  text: |
    # The build fails if a name is imported twice.
    from books import title
    from dates import in_words


    def heading(book):
        return title(book)


    def start(day):
        return in_words(day)


    def due(day):
        return "Ask at the desk"

modules:
  dates: |
    def add_days(day, count):
        return day + count

    def in_words(day):
        return f"{day} May"
  books: |
    def title(book):
        return book["title"]

checks:
  - name: a loan is due after 14 days
    for: local
    run: due(3)
    expect: 17 May
  - name: the start date is in words
    for: remote
    run: start(3)
    expect: 3 May
  - name: no name is imported twice
    for: merge
    run: |
      import ast
      names = [node.name for node in ast.walk(ast.parse(file.text)) if isinstance(node, ast.alias)]
      {name for name in names if names.count(name) > 1}
    expect: []

answers:
  - accepted: [local]
    hint: Which names does the file need, and how many times may each be imported?
    why: >-
      The line from main brings in `add_days` and `in_words`, which covers readable-dates too.
      Taking both imports `in_words` twice. Python would run that, but the comment at the top says
      that this project's build refuses it.

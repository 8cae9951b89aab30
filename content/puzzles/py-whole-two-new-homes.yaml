title: One module, two new homes
tier: 5
concepts: [renamed-file, several-files]
base:
  README.md: |
    # Board game
  dice.py: |
    from random import randint


    def roll():
        return randint(1, 6)
  game.py: |
    from dice import roll


    def move(square):
        return square + roll()
local:
  branch: feature/wheel
  message: Get the game ready to be published
  files:
    boardgame/dice.py: |
      from random import randint


      def roll():
          return randint(1, 6)
    dice.py: null
    game.py: |
      from boardgame.dice import roll


      def move(square):
          return square + roll()
    pyproject.toml: |
      [tool.setuptools]
      # Only these are published.
      packages = ["boardgame"]
      py-modules = ["game"]
remote:
  branch: main
  message: Move dice.py out of the top folder
  files:
    dice.py: null
    game.py: |
      from lib.dice import roll


      def move(square):
          return square + roll()
    lib/dice.py: |
      from random import randint


      def roll():
          return randint(1, 6)
checks:
  - name: a move goes one to six squares
    for: local
    file: game.py
    run: 1 <= move(0) <= 6
    expect: true
  - name: no code lies outside what is published
    for: local
    file: game.py
    run: |
      try:
          __import__("lib.dice")
          found = "still there"
      except ModuleNotFoundError:
          found = "gone"
      found
    expect: gone
answers:
  - file: dice.py
    accepted: [local]
    why: pyproject.toml publishes only the folder that feature/wheel chose. It is out of the top folder too, which is all that main wanted.
    hint: One of the files that merged cleanly has a say in this.
  - file: game.py
    accepted: [local]
    why: The import has to name the folder where the file ended up, which is that of feature/wheel.
    hint: Which of the two files exists after the merge?

title: The first case that fits
tier: 3
concepts: [order-matters, deliberate-deletion]
path: adventure/commands.py

base: |
  def reply(text):
      match text.split():
          case ["cheat"]:
              return "You find 100 gold"
          case ["look"]:
              return "You see a forest"
          case _:
              return "Pardon?"

local:
  branch: main
  message: Remove the cheat command; "go home" ends the game
  text: |
    def reply(text):
        match text.split():
            case ["look"]:
                return "You see a forest"
            case ["go", "home"]:
                return "The end"
            case _:
                return "Pardon?"

remote:
  branch: feature/walking
  message: The cheat gives 500 gold; "go" takes any direction
  text: |
    def reply(text):
        match text.split():
            case ["cheat"]:
                return "You find 500 gold"
            case ["look"]:
                return "You see a forest"
            case ["go", direction]:
                return f"You walk {direction}"
            case _:
                return "Pardon?"

checks:
  - name: the cheat is gone
    for: local
    run: reply("cheat")
    expect: Pardon?
  - name: going home ends the game
    for: local
    run: reply("go home")
    expect: The end
  - name: any direction can be walked
    for: remote
    run: reply("go north")
    expect: You walk north

answers:
  - accepted: [local]
    hint: One side is empty on purpose. Is there a cheat left to tune?
    why: >-
      main removed the cheat on purpose. feature/walking only changed its amount, and keeping that
      would bring the command back.
  - accepted: [both-local-first]
    hint: Which of the two patterns fit `go home`?
    why: >-
      `direction` fits any word, `home` too, and the first case that fits wins. main's exact case
      goes above the general one from feature/walking.

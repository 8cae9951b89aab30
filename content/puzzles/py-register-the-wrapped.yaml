title: Which function is registered?
tier: 2
concepts: [decorators, order-matters]
path: bot/commands.py

base: |
  COMMANDS = {}


  def command(func):
      COMMANDS["hello"] = func
      return func


  def loud(func):
      def wrapper(name):
          return func(name).upper()
      return wrapper


  def hello(name):
      return f"Hello, {name}"

local:
  branch: main
  message: Offer hello as a chat command
  text: |
    COMMANDS = {}


    def command(func):
        COMMANDS["hello"] = func
        return func


    def loud(func):
        def wrapper(name):
            return func(name).upper()
        return wrapper


    @command
    def hello(name):
        return f"Hello, {name}"

remote:
  branch: feature/loud
  message: hello always answers in capitals, however it is called
  text: |
    COMMANDS = {}


    def command(func):
        COMMANDS["hello"] = func
        return func


    def loud(func):
        def wrapper(name):
            return func(name).upper()
        return wrapper


    @loud
    def hello(name):
        return f"Hello, {name}"

checks:
  - name: hello is a chat command
    for: local
    run: list(COMMANDS)
    expect: [hello]
  - name: hello answers in capitals
    for: remote
    run: hello("team")
    expect: HELLO, TEAM
  - name: the chat command answers in capitals too
    for: merge
    run: COMMANDS["hello"]("team")
    expect: HELLO, TEAM

answers:
  - accepted: [both-local-first]
    hint: The decorator nearest to `def` is applied first. Which function ends up in `COMMANDS`?
    why: >-
      Decorators are applied from the bottom up. `@command` from main stores whatever it is given,
      so it goes on top, where it is given the function that `@loud` has already wrapped.

title: One line, two changes
tier: 4
concepts: [same-line, superset]
path: chat/greeting.py

base: |
  def greet(chat, name):
      chat.append("Hi, " + name)
      return chat


  def farewell(chat, name):
      chat.append("Godbye, " + name)
      return chat

local:
  branch: main
  message: Greet with Hello, and fix the typo in Goodbye
  text: |
    def greet(chat, name):
        chat.append("Hello, " + name)
        return chat


    def farewell(chat, name):
        chat.append("Goodbye, " + name)
        return chat

remote:
  branch: feature/cheerful
  message: End both messages with "!", and fix the typo in Goodbye
  text: |
    def greet(chat, name):
        chat.append("Hi, " + name + "!")
        return chat


    def farewell(chat, name):
        chat.append("Goodbye, " + name + "!")
        return chat

checks:
  - name: the greeting starts with Hello
    for: local
    run: greet([], "world")[0].split(",")[0]
    expect: Hello
  - name: the greeting ends with "!"
    for: remote
    run: greet([], "world")[0][-6:]
    expect: world!
  - name: there is one greeting, with both changes
    for: merge
    run: greet([], "team")
    expect: ["Hello, team!"]
  - name: Goodbye is spelled correctly
    for: local
    run: farewell([], "world")[0].split(",")[0]
    expect: Goodbye
  - name: there is one farewell, and it ends with "!"
    for: remote
    run: farewell([], "team")
    expect: ["Goodbye, team!"]

answers:
  - accepted: []
    solutions:
      - |
        chat.append("Hello, " + name + "!")
      - |
        chat.append(f"Hello, {name}!")
    mistakes:
      - loses: local
        text: |
          chat.append(f"Hi, {name}!")
      - loses: remote
        text: |
          chat.append(f"Hello, {name}.")
    hint: One branch changed the start of the message and the other changed its end. Can one line hold both?
    why: >-
      main changed the first word and feature/cheerful added the `!`. Either line alone loses a
      change, and keeping both greets twice, so you type one line with both changes.
  - accepted: [remote]
    hint: Before you type, see whether one of the lines already has everything.
    why: >-
      Both branches fixed the typo, and feature/cheerful also added the `!`. Its line already holds
      both changes.

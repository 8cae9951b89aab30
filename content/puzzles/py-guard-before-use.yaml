title: Guard before use
tier: 2
concepts: [null-check, order-matters]
path: web/greeting.py

base: |
  def greeting(user):
      return "Hello, " + user["name"]


  def farewell():
      return "See you soon"

local:
  branch: main
  message: Welcome admins back
  text: |
    def greeting(user):
        if user["is_admin"]:
            return "Welcome back"
        return "Hello, " + user["name"]


    def farewell():
        return "See you soon"

remote:
  branch: fix/signed-out
  message: Greet a guest when user is None
  text: |
    def greeting(user):
        if user is None:
            return "Hello, guest"
        return "Hello, " + user["name"]


    def farewell():
        return "See you soon"

checks:
  - name: an admin is welcomed back
    for: local
    run: 'greeting({"name": "root", "is_admin": True})'
    expect: Welcome back
  - name: None is greeted as a guest
    for: remote
    run: greeting(None)
    expect: Hello, guest
  - name: other users are greeted by name
    for: merge
    run: 'greeting({"name": "player1", "is_admin": False})'
    expect: Hello, player1

answers:
  - accepted: [both-remote-first]
    hint: Both tests are wanted. What does `user["is_admin"]` do when `user` is `None`?
    why: >-
      Keep both, with the test for `None` from fix/signed-out first. The test from main reads
      `user["is_admin"]`, which raises a `TypeError` when `user` is `None`.

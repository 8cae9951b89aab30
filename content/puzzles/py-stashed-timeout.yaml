title: The stashed timeout
tier: 2
concepts: [stash-pop, constants]
path: web/request.py
operation: stash-pop

base: |
  # The longest we wait for any request.
  TIMEOUT_SECONDS = 5


  def status(seconds_waited):
      if seconds_waited > TIMEOUT_SECONDS:
          return "timed out"
      return "waiting"

local:
  branch: main
  message: Wait long enough for reports, which take up to 30 seconds
  text: |
    # The longest we wait for any request.
    # Users see a spinner until then.
    TIMEOUT_SECONDS = 30


    def status(seconds_waited):
        if seconds_waited > TIMEOUT_SECONDS:
            return "timed out"
        return "waiting"

remote:
  branch: stash@{0}
  message: "WIP: wait long enough for searches, which take up to 10 seconds"
  text: |
    # The longest we wait for any request.
    TIMEOUT_SECONDS = 10


    def status(seconds_waited):
        if seconds_waited > TIMEOUT_SECONDS:
            return "timed out"
        return "waiting"

checks:
  - name: a report is still awaited after 30 seconds
    for: local
    run: status(30)
    expect: waiting
  - name: a search is still awaited after 10 seconds
    for: remote
    run: status(10)
    expect: waiting
  - name: a request that hangs for an hour times out
    for: merge
    run: status(3600)
    expect: timed out
  - name: the timeout is set only once
    for: merge
    run: |
      import re
      len(re.findall(r"(?m)^TIMEOUT_SECONDS *[:=]", file.text))
    expect: 1

answers:
  - accepted: [local]
    hint: There is one timeout for every request. Which value is enough for both kinds?
    why: >-
      While your change sat in the stash, main raised the timeout to 30 seconds, which covers your
      searches too. In a stash pop "ours" is the branch as it is now and "theirs" is your stashed
      work. Git keeps the stash after a conflict, so finish with `git stash drop`.

title: Each keyword once
tier: 3
concepts: [keyword-arguments, reading-the-base]
path: game/window.py

base: |
  def open_window(create):
      return create(
          width=640,
          height=1024,
          fullscreen=False,
          volume=100,
          fps=30,
          vsync=True,
      )

local:
  branch: main
  message: Tune the window, and give it a title
  text: |
    def open_window(create):
        return create(
            width=1280,
            height=1024,
            fullscreen=False,
            volume=80,
            fps=60,
            vsync=True,
            title="Asteroids",
        )

remote:
  branch: feature/laptops
  message: Tune the window, and let it be resized
  text: |
    def open_window(create):
        return create(
            width=1280,
            height=720,
            fullscreen=False,
            volume=100,
            fps=60,
            vsync=True,
            resizable=True,
        )

checks:
  - name: the window has its new size
    for: remote
    run: |
      window = open_window(dict)
      [window["width"], window["height"]]
    expect: [1280, 720]
  - name: the volume and frame rate are the new ones
    for: local
    run: |
      window = open_window(dict)
      [window["volume"], window["fps"]]
    expect: [80, 60]
  - name: the window has a title
    for: local
    run: open_window(dict).get("title")
    expect: Asteroids
  - name: the window can be resized
    for: remote
    run: open_window(dict).get("resizable")
    expect: true

answers:
  - accepted: [remote]
    hint: The sides disagree about `height`. Which value is in the base?
    why: >-
      Both branches set the same width, and only feature/laptops changed the height. Keeping both
      would repeat a keyword, which is a `SyntaxError`.
  - accepted: [local]
    hint: Which branch left `volume` as it was?
    why: >-
      Both branches raised `fps`, and only main changed `volume`. Its lines hold both changes.
  - accepted: [both-local-first, both-remote-first]
    hint: Are these the same keyword?
    why: >-
      Each branch added a keyword argument of its own. They are matched by name, so both stay, in
      either order.

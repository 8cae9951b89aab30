title: Who changed it?
tier: 2
concepts: [reading-the-base, constants]
path: photos/thumbnail.py

base: |
  WIDTH = 200
  QUALITY = 80


  def thumbnail(photo):
      return {
          "photo": photo,
          "width": WIDTH,
          "quality": QUALITY,
      }

local:
  branch: main
  message: Tune thumbnails for the new gallery
  text: |
    WIDTH = 320
    QUALITY = 70


    def thumbnail(photo):
        return {
            "photo": photo,
            "width": WIDTH,
            "quality": QUALITY,
        }

remote:
  branch: feature/tablets
  message: Tune thumbnails for tablets
  text: |
    WIDTH = 320
    QUALITY = 80


    def thumbnail(photo):
        return {
            "photo": photo,
            "width": WIDTH,
            "quality": QUALITY,
        }

checks:
  - name: thumbnails have the new width
    for: remote
    run: thumbnail("cat.jpg")["width"]
    expect: 320
  - name: thumbnails have the new quality
    for: local
    run: thumbnail("cat.jpg")["quality"]
    expect: 70
  - name: no constant is set twice
    for: merge
    run: |
      import re
      names = re.findall(r"(?m)^(\w+) *[:=]", file.text)
      {name for name in names if names.count(name) > 1}
    expect: []

answers:
  - accepted: [local]
    hint: The sides disagree about `QUALITY`. Which value was there before?
    why: >-
      The base had `QUALITY = 80`, so main changed it and feature/tablets left it alone. Both set
      the same new width, so the lines from main hold every change that was made.

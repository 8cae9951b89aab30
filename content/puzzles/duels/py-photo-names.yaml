title: Names for photos
path: photos/names.py

base: |
  def file_name(album, number):
      """The name that a photo is saved under."""
      return f"{album}-{number}.jpg"

checks:
  - name: photo 125 of "rome" is "rome-125.jpg"
    run: file_name("rome", 125)
    expect: "rome-125.jpg"

rounds:
  - tickets:
      - title: Write numbers with three digits
        branch: fix/photo-order
        text: >-
          Photo 10 is listed before photo 2. Make `file_name` fill the number up to three digits with zeros in front,
          so that photo 7 of `rome` is `rome-007.jpg`. Longer numbers stay whole.
        checks:
          - name: photo 7 is "rome-007.jpg"
            run: file_name("rome", 7)
            expect: "rome-007.jpg"
          - name: photo 42 is "rome-042.jpg"
            run: file_name("rome", 42)
            expect: "rome-042.jpg"
          - name: photo 1234 is "rome-1234.jpg"
            run: file_name("rome", 1234)
            expect: "rome-1234.jpg"
          - name: the number has three digits in any album
            run: file_name("new york", 7)[-8:]
            expect: "-007.jpg"
        changes:
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: return f"{album}-{number:03}.jpg"
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: |
                  digits = str(number).zfill(3)
                  return f"{album}-{digits}.jpg"
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: |
                  number = str(number)
                  while len(number) < 3:
                      number = "0" + number
                  return f"{album}-{number}.jpg"

      - title: Keep spaces out of file names
        branch: fix/spaces
        text: >-
          Spaces in a file name break the upload. Make `file_name` write an underscore for each space in the name of
          the album. Photo 125 of `new york` is then `new_york-125.jpg`.
        checks:
          - name: '"new york" becomes "new_york"'
            run: file_name("new york", 125)
            expect: "new_york-125.jpg"
          - name: every space is replaced
            run: file_name("a day out", 300)
            expect: "a_day_out-300.jpg"
          - name: spaces are replaced for any number
            run: file_name("new york", 7)[:9]
            expect: "new_york-"
        changes:
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: |
                  safe = album.replace(" ", "_")
                  return f"{safe}-{number}.jpg"
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: return f"{album}-{number}.jpg".replace(" ", "_")
          - edits:
              - replace: return f"{album}-{number}.jpg"
                with: |
                  album = "_".join(album.split(" "))
                  return f"{album}-{number}.jpg"

    merged: |
      def file_name(album, number):
          """The name that a photo is saved under."""
          safe = album.replace(" ", "_")
          return f"{safe}-{number:03}.jpg"
    why: >-
      Each ticket changes one half of the same name. A right merge builds one name from the new album and the new
      number.

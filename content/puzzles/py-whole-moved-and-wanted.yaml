title: A draft that went into service
tier: 5
concepts: [renamed-file, deleted-file]
base:
  draft.py: |
    def checksum(digits):
        return sum(int(d) for d in digits) % 10
  parcels.py: |
    def number(count):
        return f"{count:06}"
local:
  branch: chore/drafts
  message: Delete drafts that never went into service
  files:
    draft.py: null
remote:
  branch: main
  message: End each parcel number with a check digit
  files:
    check_digit.py: |
      def checksum(digits):
          return sum(int(d) for d in digits) % 10
    draft.py: null
    parcels.py: |
      from check_digit import checksum


      def number(count):
          digits = f"{count:06}"
          return f"{digits}{checksum(digits)}"
checks:
  - name: a parcel number ends with its check digit
    for: remote
    file: parcels.py
    run: number(123)
    expect: "0001236"
answers:
  - file: check_digit.py
    accepted: [remote]
    why: chore/drafts took the file for a dead draft, but main has put it into service in parcels.py.
    hint: Does any merged file import it, under either name?

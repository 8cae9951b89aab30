path: people/contacts.py
branches: [feature/address-book, fix/bad-emails]

text: |
  MAX_NAME = 30

  PREFIXES = {
      "uk": "+44",
  }


  def dial(country, number):
      digits = number.replace(" ", "")
      return PREFIXES[country] + digits


  def is_email(address):
      user, _, host = address.partition("@")
      # Only a rough test
      if not host:
          return False
      return " " not in address


  def _join(first, last):
      return f"{last}, {first}"


  def label(person):
      text = _join(person[0], person[1])
      return text[:MAX_NAME]


  def initials(full_name):
      words = full_name.split()
      return "".join(word[0] for word in words)

checks:
  - name: a number gets its prefix
    run: dial("uk", "20 7946")
    expect: "+44207946"
  - name: an address needs an @
    run: '[is_email("a@b.org"), is_email("ab.org")]'
    expect: [true, false]
  - name: the last name comes first
    run: label(("Al", "Ng"))
    expect: Ng, Al
  - name: a label is cut short
    run: len(label(("A" * 99, "B"))) - MAX_NAME
    expect: 0
  - name: initials are first letters
    run: initials("Ada King")
    expect: AK

variables:
  - name: host
    renames: [domain, server, site]
    notes: [Splits at the first @, Any part may be empty]
  - name: address
    renames: [email, candidate, typed]
    notes: [Sends no mail, Catches slips of the finger]

constants:
  - name: MAX_NAME
    values: [16, 20, 24, 36, 40, 48]
    notes: [The width of a printed label, Longer names are cut]

functions:
  - name: _join
    notes: [As in a phone book, Sorts by family name]

comments:
  - above: "def label(person):"
    notes: [Printed on the envelope, Takes a pair of names, One line of the list]

twins:
  - after: "def initials(full_name):"
    spellings:
      - full_name = full_name.upper()
      - full_name = full_name.title()
    messages: [write initials as capitals, capitalise the initials]
    check:
      name: initials are capitals
      run: initials("ada king")
      expect: AK

entries:
  - after: '"uk": "+44",'
    options:
      - text: '"fr": "+33",'
        message: dial France
        check:
          name: France is +33
          run: dial("fr", "1 23")
          expect: "+33123"
      - text: '"de": "+49",'
        message: dial Germany
        check:
          name: Germany is +49
          run: dial("de", "30 1")
          expect: "+49301"
      - text: '"ie": "+353",'
        message: dial Ireland
        check:
          name: Ireland is +353
          run: dial("ie", "1 5")
          expect: "+35315"

steps:
  - after: digits = number.replace(" ", "")
    first:
      text: |
        digits = digits.replace("(", "")
        digits = digits.replace(")", "")
      message: allow brackets in a number
      check:
        name: brackets are dropped
        run: dial("uk", "(20) 79")
        expect: "+442079"
    second:
      text: digits = digits.removeprefix("0")
      message: drop the leading zero
      check:
        name: the leading zero is dropped
        run: dial("uk", "020 79")
        expect: "+442079"
    together:
      name: a zero in brackets is dropped
      run: dial("uk", "(020) 79")
      expect: "+442079"
    reason: In (020) the zero leads only once the bracket is gone.

fixes:
  - line: "if not host:"
    partial:
      text: 'if "." not in host:'
      message: require a dot in the host
      check:
        name: a host needs a dot
        run: is_email("a@b")
        expect: false
    full:
      text: 'if "." not in host.strip("."):'
      message: refuse a host whose only dot ends it
      check:
        name: a dot at the end is not enough
        run: '[is_email("a@b"), is_email("a@b.")]'
        expect: [false, false]
    notes: [The part after the @, Mail could not be delivered]

title: The name badge
path: conference/badge.py

base: |
  def badge(first, last):
      """The text on a visitor's badge."""
      return f"{first} {last}"

checks:
  - name: a plain badge is "Mia Stone"
    run: badge("Mia", "Stone")
    expect: "Mia Stone"

rounds:
  - tickets:
      - title: Print a title before the name
        branch: feature/title
        text: >-
          Some speakers want their title on the badge. Give `badge` an optional parameter `title`, so that
          `badge("Mia", "Stone", title="Dr")` gives `Dr Mia Stone`. Without a title, the badge stays as it is.
        checks:
          - name: '"Dr" comes before the name'
            run: badge("Mia", "Stone", title="Dr")
            expect: "Dr Mia Stone"
          - name: any title can be given
            run: badge("Leo", "Park", title="Prof")
            expect: "Prof Leo Park"
          - name: the title comes first, whatever else is on the badge
            run: |
              try:
                  text = badge("Mia", "Stone", title="Dr", company="Acme")
              except TypeError:  # The other ticket is not merged yet.
                  text = badge("Mia", "Stone", title="Dr")
              text[:12]
            expect: "Dr Mia Stone"
        changes:
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                      return f"{first} {last}"
                with: |
                  def badge(first, last, title=""):
                      """The text on a visitor's badge."""
                      name = f"{first} {last}"
                      if title:
                          name = f"{title} {name}"
                      return name
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                with: |
                  def badge(first, last, title=None):
                      """The text on a visitor's badge."""
                      if title:
                          return f"{title} {first} {last}"
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                      return f"{first} {last}"
                with: |
                  def badge(first, last, title=""):
                      """The text on a visitor's badge."""
                      return f"{title} {first} {last}".strip()

      - title: Print the company after the name
        branch: feature/company
        text: >-
          Visitors want to see who works where. Give `badge` an optional parameter `company`, so that `badge("Mia",
          "Stone", company="Acme")` gives `Mia Stone (Acme)`. Without a company, there are no brackets.
        checks:
          - name: '"Acme" comes after the name, in brackets'
            run: badge("Mia", "Stone", company="Acme")
            expect: "Mia Stone (Acme)"
          - name: any company can be given
            run: badge("Leo", "Park", company="Blue Sky")
            expect: "Leo Park (Blue Sky)"
          - name: the company comes last, whatever else is on the badge
            run: |
              try:
                  text = badge("Mia", "Stone", title="Dr", company="Acme")
              except TypeError:  # The other ticket is not merged yet.
                  text = badge("Mia", "Stone", company="Acme")
              text[-12:]
            expect: "Stone (Acme)"
        changes:
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                      return f"{first} {last}"
                with: |
                  def badge(first, last, company=""):
                      """The text on a visitor's badge."""
                      name = f"{first} {last}"
                      if company:
                          name += f" ({company})"
                      return name
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                with: |
                  def badge(first, last, company=None):
                      """The text on a visitor's badge."""
                      if company:
                          return f"{first} {last} ({company})"
          - edits:
              - replace: |
                  def badge(first, last):
                      """The text on a visitor's badge."""
                      return f"{first} {last}"
                with: |
                  def badge(first, last, company=""):
                      """The text on a visitor's badge."""
                      ending = f" ({company})" if company else ""
                      return f"{first} {last}{ending}"

    merged: |
      def badge(first, last, title="", company=""):
          """The text on a visitor's badge."""
          name = f"{first} {last}"
          if title:
              name = f"{title} {name}"
          if company:
              name += f" ({company})"
          return name
    why: >-
      Both tickets add a parameter to the same signature, and a part to the same text. Callers name these parameters,
      so their order does not matter, but both have to be there.

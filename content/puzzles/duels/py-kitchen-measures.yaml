title: Kitchen measures
path: recipes/measures.py

base: |
  MILLILITRES = {
      "cup": 240,
      "tablespoon": 15,
  }


  def to_millilitres(amount, unit):
      return amount * MILLILITRES[unit]

checks:
  - name: 2 cups are 480 ml
    run: to_millilitres(2, "cup")
    expect: 480
  - name: a tablespoon is 15 ml
    run: to_millilitres(1, "tablespoon")
    expect: 15

rounds:
  - tickets:
      - title: Add teaspoons and litres
        branch: feature/more-units
        text: >-
          Recipes use two units that we do not know. Make `to_millilitres` accept `"teaspoon"`, which is 5
          millilitres, and `"litre"`, which is 1000.
        checks:
          - name: 3 teaspoons are 15 ml
            run: to_millilitres(3, "teaspoon")
            expect: 15
          - name: 2 litres are 2000 ml
            run: to_millilitres(2, "litre")
            expect: 2000
        changes:
          - edits:
              - replace: '"tablespoon": 15,'
                with: |
                  "litre": 1000,
                  "tablespoon": 15,
                  "teaspoon": 5,
          - edits:
              - replace: '"cup": 240,'
                with: |
                  "litre": 1000,
                  "teaspoon": 5,
                  "cup": 240,
          - edits:
              - replace: return amount * MILLILITRES[unit]
                with: |
                  if unit == "teaspoon":
                      return amount * 5
                  if unit == "litre":
                      return amount * 1000
                  return amount * MILLILITRES[unit]

      - title: Accept units in the plural
        branch: fix/plurals
        text: >-
          A recipe that says `cups` crashes the app. Make `to_millilitres` accept every unit that it knows with an `s`
          at the end too. No unit has a name that ends in `s` by itself.
        checks:
          - name: '"cups" works like "cup"'
            run: to_millilitres(2, "cups")
            expect: 480
          - name: '"tablespoons" works like "tablespoon"'
            run: to_millilitres(3, "tablespoons")
            expect: 45
          - name: every unit that works also works in the plural
            run: |
              def works(unit):
                  try:
                      return to_millilitres(1, unit) > 0
                  except Exception:
                      return False

              [u for u in ("cup", "teaspoon", "litre") if works(u) and not works(u + "s")]
            expect: []
        changes:
          - edits:
              - replace: return amount * MILLILITRES[unit]
                with: return amount * MILLILITRES[unit.removesuffix("s")]
          - edits:
              - replace: return amount * MILLILITRES[unit]
                with: |
                  if unit.endswith("s"):
                      unit = unit[:-1]
                  return amount * MILLILITRES[unit]
          - edits:
              - replace: return amount * MILLILITRES[unit]
                with: |
                  single = unit.rstrip("s")
                  return amount * MILLILITRES[single]

    merged: |
      MILLILITRES = {
          "cup": 240,
          "litre": 1000,
          "tablespoon": 15,
          "teaspoon": 5,
      }


      def to_millilitres(amount, unit):
          return amount * MILLILITRES[unit.removesuffix("s")]
    why: >-
      One ticket is about the table, and the other about the code that reads it. If each change stays in its own part,
      git merges them, and the new units get their plurals for nothing.

path: kitchen/recipes.py
branches: [feature/shopping-list, fix/portions]

text: |
  MAX_GUESTS = 12

  GRAMS = {
      "cup": 240,
  }


  def _ratio(guests, serves):
      return min(guests, MAX_GUESTS) / serves


  def scale(recipe, people):
      factor = _ratio(people, recipe["serves"])
      flour = recipe["flour"] * factor
      return flour


  def to_grams(number, unit):
      return number * GRAMS[unit]


  def missing(needed, pantry):
      to_buy = []
      for item, weight in needed.items():
          if item not in pantry:
              to_buy.append(item)
      return sorted(to_buy)

checks:
  - name: twice the people need twice the flour
    run: 'scale({"serves": 2, "flour": 100}, 4)'
    expect: 200
  - name: a recipe grows only so far
    run: 'scale({"serves": 1, "flour": 10}, 99) / MAX_GUESTS'
    expect: 10
  - name: a cup is 240 grams
    run: to_grams(2, "cup")
    expect: 480
  - name: what is not in the pantry is bought
    run: 'missing({"salt": 5, "rice": 90}, {"salt": 50})'
    expect: [rice]

variables:
  - name: pantry
    renames: [stock, cupboard, at_home]
    notes: [Gives the shopping list, In the order of the alphabet]
  - name: item
    renames: [food, name, product]
    notes: [Weights are in grams, Each ingredient once]
  - name: to_buy
    renames: [shopping, lacking, basket]
    notes: [Names only, Empty if all is at home]

constants:
  - name: MAX_GUESTS
    values: [6, 8, 10, 16, 20, 24]
    notes: [More will not fit the oven, "Beyond this, bake twice"]

functions:
  - name: _ratio
    notes: [How many times the recipe, May be a fraction]

comments:
  - above: "def to_grams(number, unit):"
    notes: [For people with scales, Measured with water, Kitchen measures are rough]

twins:
  - after: "def to_grams(number, unit):"
    spellings:
      - unit = unit.lower()
      - unit = unit.casefold()
    messages: [accept a unit in capitals, ignore the case of a unit]
    check:
      name: a unit may have capitals
      run: to_grams(1, "Cup")
      expect: 240

entries:
  - after: '"cup": 240,'
    options:
      - text: '"spoon": 15,'
        message: measure in spoons
        check:
          name: a spoon is 15 grams
          run: to_grams(2, "spoon")
          expect: 30
      - text: '"ounce": 28,'
        message: measure in ounces
        check:
          name: an ounce is 28 grams
          run: to_grams(2, "ounce")
          expect: 56
      - text: '"pint": 568,'
        message: measure in pints
        check:
          name: a pint is 568 grams
          run: to_grams(1, "pint")
          expect: 568

steps:
  - after: flour = recipe["flour"] * factor
    first:
      text: flour += recipe.get("dusting", 0)
      message: add the flour for dusting
      check:
        name: dusting is added
        run: 'scale({"serves": 1, "flour": 100, "dusting": 20}, 1)'
        expect: 120
    second:
      text: flour = round(flour, -1)
      message: round the flour to 10 grams
      check:
        name: flour is rounded to 10 grams
        run: 'scale({"serves": 3, "flour": 100}, 1)'
        expect: 30
    together:
      name: flour with dusting is rounded too
      run: 'scale({"serves": 1, "flour": 100, "dusting": 8}, 1)'
      expect: 110
    reason: The result must be a multiple of 10 grams, so the rounding comes last.

fixes:
  - line: "if item not in pantry:"
    partial:
      text: "if item not in pantry or not pantry[item]:"
      message: buy what has run out
      check:
        name: an empty jar is refilled
        run: 'missing({"salt": 5}, {"salt": 0})'
        expect: [salt]
    full:
      text: "if pantry.get(item, 0) < weight:"
      message: buy what is running low
      check:
        name: too little is not enough
        run: 'missing({"salt": 5}, {"salt": 2})'
        expect: [salt]
    notes: [Looks in the cupboard first, Nothing is bought twice]

title: Catching the old exception
tier: 4
concepts: [clean-but-broken, exceptions]
path: shop/stock.py

base: |
  STOCK = {"tea": 4, "jam": 0}


  def count(item):
      return STOCK[item]


  def sold_out(item):
      return count(item) == 0

local:
  branch: main
  message: An unknown item raises UnknownItem, and no longer KeyError
  text: |
    class UnknownItem(Exception):
        pass


    STOCK = {"tea": 4, "jam": 0}


    def count(item):
        if item not in STOCK:
            raise UnknownItem(item)
        return STOCK[item]


    def sold_out(item):
        return count(item) == 0

remote:
  branch: feature/labels
  message: Label an unknown item as "not sold here"
  text: |
    STOCK = {"tea": 4, "jam": 0}


    def count(item):
        return STOCK[item]


    def sold_out(item):
        return count(item) == 0


    def label(item):
        try:
            return f"{count(item)} left"
        except KeyError:
            return "not sold here"

checks:
  - name: an unknown item raises UnknownItem
    for: local
    run: count("hat")
    throws: UnknownItem
  - name: it is no longer a KeyError
    for: local
    run: issubclass(UnknownItem, KeyError)
    expect: false
  - name: an unknown item is not sold here
    for: remote
    run: label("hat")
    expect: not sold here
  - name: a known item shows its count
    for: remote
    run: '[label("tea"), label("jam")]'
    expect: [4 left, 0 left]

answers:
  - accepted: []
    replaces: |
      def label(item):
          try:
              return f"{count(item)} left"
          except KeyError:
              return "not sold here"
    solutions:
      - |
        def label(item):
            try:
                return f"{count(item)} left"
            except UnknownItem:
                return "not sold here"
      - |
        def label(item):
            if item not in STOCK:
                return "not sold here"
            return f"{count(item)} left"
    mistakes:
      - loses: local
        text: |
          UnknownItem = KeyError
          def label(item):
              try:
                  return f"{count(item)} left"
              except KeyError:
                  return "not sold here"
      - loses: remote
        text: |
          def label(item):
              return f"{STOCK.get(item, 0)} left"
    hint: Follow an unknown item through the merged file. What is raised, and what is caught?
    why: >-
      main changed which exception `count` raises, while feature/labels added a clause for the old
      one. The lines do not touch, so git merged them. The clause has to catch `UnknownItem`.

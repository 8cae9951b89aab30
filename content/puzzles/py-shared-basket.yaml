title: One basket for everybody
tier: 1
concepts: [keyword-arguments, same-intent]
path: shop/basket.py

base: |
  def add_item(item, basket=[]):
      """Put the item in, and return the basket."""
      basket.append(item)
      return basket

local:
  branch: main
  message: Give each caller a basket of their own
  text: |
    def add_item(item, basket=None):
        """Put the item in, and return the basket."""
        if basket is None:
            basket = []
        basket.append(item)
        return basket

remote:
  branch: fix/shared-default
  message: Stop sharing the default list between calls
  text: |
    def add_item(item, basket=None):
        """Put the item in, and return the basket."""
        basket = [] if basket is None else basket
        basket.append(item)
        return basket

checks:
  - name: a second caller starts with an empty basket
    for: local
    run: |
      add_item("tea")
      add_item("jam")
    expect: [jam]
  - name: two default baskets are two lists
    for: remote
    run: add_item("tea") is add_item("jam")
    expect: false
  - name: a basket that is passed in is the one that is filled
    for: merge
    run: |
      mine = []
      add_item("tea", basket=mine)
      mine
    expect: [tea]

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Follow a call with no basket through each version, and then through both.
    why: >-
      A default value is made once, so the base shared one list between all calls. Both branches
      make a new list when `basket` is `None`. Either fix will do, and a second one finds nothing
      left to do.

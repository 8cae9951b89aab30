title: Above or below the cache?
tier: 3
concepts: [decorators, order-matters]
path: shop/prices.py

base: |
  from functools import cache

  log = []


  def logged(func):
      def wrapper(item):
          log.append(item)
          return func(item)
      return wrapper


  def price(item):
      return item.look_up("price")


  def stock(item):
      return item.look_up("stock")

local:
  branch: main
  message: Cache price and stock, so that a repeated call does no work
  text: |
    from functools import cache

    log = []


    def logged(func):
        def wrapper(item):
            log.append(item)
            return func(item)
        return wrapper


    @cache
    def price(item):
        return item.look_up("price")


    @cache
    def stock(item):
        return item.look_up("stock")

remote:
  branch: feature/logs
  message: Log every call of price, and only the real work of stock
  text: |
    from functools import cache

    log = []


    def logged(func):
        def wrapper(item):
            log.append(item)
            return func(item)
        return wrapper


    @logged
    def price(item):
        return item.look_up("price")


    @logged
    def stock(item):
        return item.look_up("stock")

checks:
  - name: a price is looked up once
    for: local
    run: |
      from unittest.mock import Mock
      item = Mock()
      price(item), price(item)
      item.look_up.call_count
    expect: 1
  - name: the stock is looked up once
    for: local
    run: |
      from unittest.mock import Mock
      item = Mock()
      stock(item), stock(item)
      item.look_up.call_count
    expect: 1
  - name: every call of price is logged
    for: remote
    run: |
      from unittest.mock import Mock
      item = Mock()
      price(item), price(item)
      len(log)
    expect: 2
  - name: stock is logged as often as it is looked up
    for: remote
    run: |
      from unittest.mock import Mock
      item = Mock()
      stock(item), stock(item)
      len(log) - item.look_up.call_count
    expect: 0

answers:
  - accepted: [both-remote-first]
    hint: A call meets the top decorator first. Does a repeated call get past `@cache`?
    why: >-
      feature/logs wants every call of `price`, so `@logged` goes on top. Below main's `@cache` it
      would never see a repeated call.
  - accepted: [both-local-first]
    hint: Read again what should be logged for `stock`.
    why: >-
      For `stock`, feature/logs wants only the real work. With main's `@cache` on top, a repeated
      call is answered before it reaches `@logged`.

title: Two options for one decorator
tier: 4
concepts: [decorators, keyword-arguments]
path: web/orders.py

base: |
  ROUTES = {}


  def route(path, method="GET", login=False):
      def register(func):
          ROUTES[path] = (method, login)
          return func
      return register


  @route("/order")
  def order(user, basket):
      """Place an order for the basket."""
      return "ordered"

local:
  branch: main
  message: Orders are sent by POST; an empty basket changes nothing
  text: |
    ROUTES = {}


    def route(path, method="GET", login=False):
        def register(func):
            ROUTES[path] = (method, login)
            return func
        return register


    @route("/order", method="POST")
    def order(user, basket):
        """Place an order for the basket."""
        if not basket:
            return "nothing to order"
        return "ordered"

remote:
  branch: feature/accounts
  message: Ordering needs a login; each order earns a point
  text: |
    ROUTES = {}


    def route(path, method="GET", login=False):
        def register(func):
            ROUTES[path] = (method, login)
            return func
        return register


    @route("/order", login=True)
    def order(user, basket):
        """Place an order for the basket."""
        user["points"] += 1
        return "ordered"

checks:
  - name: orders are sent by POST
    for: local
    run: ROUTES["/order"][0]
    expect: POST
  - name: ordering needs a login
    for: remote
    run: ROUTES["/order"][1]
    expect: true
  - name: an empty basket changes nothing
    for: local
    run: |
      user = {"points": 0}
      [order(user, []), user["points"]]
    expect: [nothing to order, 0]
  - name: an order earns a point
    for: remote
    run: |
      user = {"points": 0}
      [order(user, ["tea"]), user["points"]]
    expect: [ordered, 1]

answers:
  - accepted: []
    solutions:
      - |
        @route("/order", method="POST", login=True)
      - |
        @route("/order", "POST", True)
    mistakes:
      - loses: local
        text: |
          @route("/order", "GET", login=True)
      - loses: remote
        text: |
          @route("/order", "POST")
    hint: If `route` is applied twice to one path, what is left in `ROUTES`?
    why: >-
      main passes `method` and feature/accounts passes `login`. With both lines, the upper decorator
      overwrites what the lower one stored, so type one decorator with both options.
  - accepted: [both-local-first]
    hint: Should an empty basket earn a point?
    why: >-
      main's guard comes first, so that feature/accounts gives a point only for a real order.

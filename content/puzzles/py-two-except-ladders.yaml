title: Two ladders of except
tier: 3
concepts: [exceptions, order-matters]
path: bank/messages.py

base: |
  class BankError(Exception): pass
  class LowBalance(BankError): pass
  class CardError(Exception): pass
  class Expired(CardError): pass


  def transfer(send):
      try:
          return send()
      except TimeoutError:
          return "no answer"


  def pay(charge):
      try:
          return charge()
      except ConnectionError:
          return "offline"

local:
  branch: main
  message: Explain a low balance; any other card error says "card refused"
  text: |
    class BankError(Exception): pass
    class LowBalance(BankError): pass
    class CardError(Exception): pass
    class Expired(CardError): pass


    def transfer(send):
        try:
            return send()
        except TimeoutError:
            return "no answer"
        except LowBalance:
            return "not enough money"


    def pay(charge):
        try:
            return charge()
        except ConnectionError:
            return "offline"
        except CardError:
            return "card refused"

remote:
  branch: feature/messages
  message: Explain an expired card; any other bank error says "try later"
  text: |
    class BankError(Exception): pass
    class LowBalance(BankError): pass
    class CardError(Exception): pass
    class Expired(CardError): pass


    def transfer(send):
        try:
            return send()
        except TimeoutError:
            return "no answer"
        except BankError:
            return "try later"


    def pay(charge):
        try:
            return charge()
        except ConnectionError:
            return "offline"
        except Expired:
            return "card expired"

checks:
  - name: a low balance is explained
    for: local
    run: |
      def send(): raise LowBalance()
      transfer(send)
    expect: not enough money
  - name: another bank error says "try later"
    for: remote
    run: |
      def send(): raise BankError()
      transfer(send)
    expect: try later
  - name: another card error says "card refused"
    for: local
    run: |
      def charge(): raise CardError()
      pay(charge)
    expect: card refused
  - name: an expired card is explained
    for: remote
    run: |
      def charge(): raise Expired()
      pay(charge)
    expect: card expired

answers:
  - accepted: [both-local-first]
    hint: Read the classes at the top. Which of these two is a kind of the other?
    why: >-
      `LowBalance` is a `BankError`, and the first clause that fits wins. main's narrow clause has
      to stand above the wide one from feature/messages.
  - accepted: [both-remote-first]
    hint: Which branch has the narrower class this time?
    why: >-
      Here feature/messages has the narrow clause. `Expired` is a `CardError`, so it has to be tried
      before main's clause catches it.

title: A reminder that calls the old name
tier: 5
concepts: [several-files]
base:
  desk.py: |
    from loans import fee


    def check_in(days):
        return {"due": fee(days)}
  loans.py: |
    # Amounts are in cents.
    def fee(days):
        return days * 20
local:
  branch: main
  message: Rename fee to late_fee
  files:
    desk.py: |
      from loans import late_fee


      def check_in(days):
          return {"due": late_fee(days)}
    loans.py: |
      # Amounts are in cents.
      def late_fee(days):
          return days * 20
remote:
  branch: feature/reminders
  message: Send reminders, and cap the fee at 500 cents
  files:
    loans.py: |
      # Amounts are in cents.
      def fee(days):
          return min(days * 20, 500)
    reminder.py: |
      from loans import fee


      def reminder(days):
          return f"You owe {fee(days)} cents"
checks:
  - name: the desk charges the late fee
    for: local
    file: desk.py
    run: check_in(3)["due"]
    expect: 60
  - name: the fee stops at 500 cents
    for: remote
    file: desk.py
    run: check_in(90)["due"]
    expect: 500
  - name: a reminder names the amount
    for: remote
    file: reminder.py
    run: reminder(2)
    expect: You owe 40 cents
answers:
  - file: loans.py
    solutions:
      - |
        def late_fee(days):
            return min(days * 20, 500)
      - |
        def late_fee(days):
            cents = days * 20
            return 500 if cents > 500 else cents
    why: main gave the function a new name, and feature/reminders capped its result. It needs both.
    hint: One branch changed the first line, and the other the second.
  - edits:
      - file: reminder.py
        replaces: from loans import fee
        text: from loans import late_fee
      - file: reminder.py
        replaces: '    return f"You owe {fee(days)} cents"'
        text: '    return f"You owe {late_fee(days)} cents"'
    why: feature/reminders wrote reminder.py while the function was still called `fee`. Git saw no conflict there, since main never had the file.
    hint: Which file could main not have updated?

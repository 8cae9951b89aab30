title: First in, last out
tier: 3
concepts: [order-matters, independent-additions]
path: records/saving.py

base: |
  def save(db, row):
      with (
          db.connection(),
      ):
          db.insert(row)


  def export(db):
      with (
          db.reader(),
      ):
          return db.rows()

local:
  branch: main
  message: Hold the lock from before a save begins until it has committed; time all of an export
  text: |
    def save(db, row):
        with (
            db.connection(),
            db.lock(),
        ):
            db.insert(row)


    def export(db):
        with (
            db.timer(),  # must cover every step
            db.reader(),
        ):
            return db.rows()

remote:
  branch: feature/safe-writes
  message: Save in a transaction; export from a snapshot
  text: |
    def save(db, row):
        with (
            db.connection(),
            db.transaction(),  # commits on exit
        ):
            db.insert(row)


    def export(db):
        with (
            db.snapshot(),  # slow to take
            db.reader(),
        ):
            return db.rows()

modules:
  recording: |
    from contextlib import contextmanager

    class Database:
        def __init__(self):
            self.steps = []

        def insert(self, row):
            pass

        def rows(self):
            return []

        def __getattr__(self, name):
            @contextmanager
            def manager():
                self.steps.append("enter " + name)
                yield
                self.steps.append("exit " + name)
            return manager

checks:
  - name: a save takes the lock
    for: local
    run: |
      from recording import Database
      db = Database()
      save(db, 1)
      db.steps.count("enter lock")
    expect: 1
  - name: a save is one transaction
    for: remote
    run: |
      from recording import Database
      db = Database()
      save(db, 1)
      db.steps.count("enter transaction")
    expect: 1
  - name: the lock is held around the transaction
    for: merge
    run: |
      from recording import Database
      db = Database()
      save(db, 1)
      [step for step in db.steps if "connection" not in step]
    expect: [enter lock, enter transaction, exit transaction, exit lock]
  - name: the timer covers every step of an export
    for: local
    run: |
      from recording import Database
      db = Database()
      export(db)
      [db.steps[0], db.steps[-1]]
    expect: [enter timer, exit timer]
  - name: an export takes a snapshot
    for: remote
    run: |
      from recording import Database
      db = Database()
      export(db)
      db.steps.count("enter snapshot")
    expect: 1

answers:
  - accepted: [both-local-first]
    hint: Context managers are entered from the top, and left from the bottom. When does the commit happen?
    why: >-
      The manager that is entered first is left last. main's lock goes above the transaction from
      feature/safe-writes, so it is still held at the commit.
  - accepted: [both-local-first]
    hint: Should the time that the snapshot takes be measured?
    why: >-
      main's timer has to cover every step, so it is entered before the slow snapshot from
      feature/safe-writes is taken.

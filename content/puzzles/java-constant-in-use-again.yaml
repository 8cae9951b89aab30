title: Unused on one branch only
tier: 2
concepts: [delete-vs-modify, constants]
path: Loans.java

base: |
  class Loans {
    static final int GRACE_DAYS = 2;

    static int dueDay(int lentOn) {
      return lentOn + 21;
    }

    static int fineCents(int daysLate) {
      return Math.max(daysLate, 0) * 20;
    }
  }

local:
  branch: main
  message: Lend for four weeks, and remove a constant that nothing reads
  text: |
    class Loans {
      static int dueDay(int lentOn) {
        return lentOn + 28;
      }

      static int fineCents(int daysLate) {
        return Math.max(daysLate, 0) * 20;
      }
    }

remote:
  branch: feature/grace-period
  message: The first three late days are free
  text: |
    class Loans {
      static final int GRACE_DAYS = 3;

      static int dueDay(int lentOn) {
        return lentOn + 21;
      }

      static int fineCents(int daysLate) {
        return Math.max(daysLate - GRACE_DAYS, 0) * 20;
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.util.concurrent.Callable;

      class Checks {
        public static void main(String[] args) {
          check({{number}}, () -> {{run}});
        }

        static void check(int number, Callable<Object> code) {
          try {
            System.out.println("check " + number + ": " + code.call());
          } catch (Exception error) {
            System.out.println("check " + number + " threw: " + error);
          }
        }
      }

checks:
  - name: a loan lasts four weeks
    for: local
    run: Loans.dueDay(1)
    expect: 29
  - name: three late days are free
    for: remote
    run: Loans.fineCents(4)
    expect: 20

answers:
  - accepted: [remote, both-local-first, both-remote-first]
    hint: Read the merged `fineCents`. Is the constant still unused?
    why: >-
      main removed `GRACE_DAYS` only because nothing read it. feature/grace-period has begun to, so
      the class does not compile without it.

title: The stricter rule, twice
tier: 3
concepts: [constants, same-line]
path: Passwords.java

base: |
  class Passwords {
    static final int MIN_LENGTH = 6;

    static boolean isLongEnough(String password) {
      return password.length() >= MIN_LENGTH;
    }

    static final int MAX_TRIES = 10;

    static boolean isLocked(int failures) {
      return failures >= MAX_TRIES;
    }
  }

local:
  branch: main
  message: Refuse passwords under 8 characters, and allow no more than 3 tries
  text: |
    class Passwords {
      static final int MIN_LENGTH = 8;

      static boolean isLongEnough(String password) {
        return password.length() >= MIN_LENGTH;
      }

      static final int MAX_TRIES = 3;

      static boolean isLocked(int failures) {
        return failures >= MAX_TRIES;
      }
    }

remote:
  branch: fix/audit
  message: Refuse passwords under 12 characters, and allow no more than 5 tries
  text: |
    class Passwords {
      static final int MIN_LENGTH = 12;

      static boolean isLongEnough(String password) {
        return password.length() >= MIN_LENGTH;
      }

      static final int MAX_TRIES = 5;

      static boolean isLocked(int failures) {
        return failures >= MAX_TRIES;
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
  - name: three failures lock the account
    for: local
    run: Passwords.isLocked(3)
    expect: true
  - name: eleven characters are too few
    for: remote
    run: Passwords.isLongEnough("x".repeat(11))
    expect: false

answers:
  - accepted: [remote]
    hint: Which length refuses all that either branch wants refused?
    why: >-
      A minimum of 12 from fix/audit also refuses every password under 8, so it keeps both promises.
      A minimum of 8 keeps only that of main.
  - accepted: [local]
    hint: Here, is the larger or the smaller number the stricter one?
    why: >-
      Three tries, from main, are also no more than five, so that keeps both promises. Five tries
      would break the promise of main.

title: An average that overflows
tier: 3
concepts: [superset, bug-fix]
path: Views.java

base: |
  class Views {
    static double mean(int[] days) {
      int sum = 0;
      for (int views : days) {
        sum += views;
      }
      return sum / days.length;
    }
  }

local:
  branch: main
  message: The mean keeps its fraction, and big sums no longer overflow
  text: |
    class Views {
      static double mean(int[] days) {
        long sum = 0;
        for (int views : days) {
          sum += views;
        }
        return (double) sum / days.length;
      }
    }

remote:
  branch: fix/new-channels
  message: No days give a mean of 0, and the arithmetic is done in long
  text: |
    class Views {
      static double mean(int[] days) {
        if (days.length == 0) return 0;
        long sum = 0;
        for (int views : days) {
          sum += views;
        }
        return sum / (long) days.length;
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
  - name: the mean keeps its fraction
    for: local
    run: Views.mean(new int[] {1, 2})
    expect: 1.5
  - name: no days give 0
    for: remote
    run: Views.mean(new int[0])
    expect: 0
  - name: a big sum does not overflow
    for: merge
    run: '(long) Views.mean(new int[] {2_000_000_000, 2_000_000_000})'
    expect: 2000000000

answers:
  - accepted: [remote]
    hint: Both declare `sum` alike. What else is there?
    why: >-
      Both branches made `sum` a `long`, and fix/new-channels also added the guard for no days.
      Keeping both sides would declare `sum` twice.
  - accepted: [local]
    hint: What is a `long` divided by a `long`?
    why: >-
      Dividing two whole numbers drops the fraction before the result becomes a `double`. The cast
      from main comes first, so it keeps the fraction, and it cannot overflow either.

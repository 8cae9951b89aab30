title: Double points, up to a limit
tier: 2
concepts: [order-matters]
path: Loyalty.java

base: |
  class Loyalty {
    static int earned(int euros, int visits) {
      int points = euros * 3;
      return points;
    }
  }

local:
  branch: main
  message: Every tenth visit earns double
  text: |
    class Loyalty {
      static int earned(int euros, int visits) {
        int points = euros * 3;
        if (visits % 10 == 0) points *= 2;
        return points;
      }
    }

remote:
  branch: fix/points-limit
  message: No visit ever earns more than 500 points
  text: |
    class Loyalty {
      static int earned(int euros, int visits) {
        int points = euros * 3;
        points = Math.min(points, 500);
        return points;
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
  - name: a tenth visit earns double
    for: local
    run: Loyalty.earned(20, 10)
    expect: 120
  - name: a large bill earns 500
    for: remote
    run: Loyalty.earned(900, 1)
    expect: 500
  - name: a doubled visit keeps to the limit
    for: merge
    run: Loyalty.earned(100, 10)
    expect: 500

answers:
  - accepted: [both-local-first]
    hint: Work out a tenth visit of 100 euros in both orders.
    why: >-
      Both lines are wanted, and the limit from fix/points-limit has to come last. Points that are
      doubled after it can reach 1,000.

title: No name to strip
tier: 2
concepts: [null-check, order-matters]
path: Badge.java

base: |
  class Badge {
    static String greet(String name) {
      return "Hello, " + name;
    }
  }

local:
  branch: main
  message: Drop the spaces around a name
  text: |
    class Badge {
      static String greet(String name) {
        name = name.strip();
        return "Hello, " + name;
      }
    }

remote:
  branch: fix/walk-in-guests
  message: Welcome a guest whose name is null
  text: |
    class Badge {
      static String greet(String name) {
        if (name == null) return "Welcome";
        return "Hello, " + name;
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
  - name: spaces around a name are dropped
    for: local
    run: Badge.greet("  Ada")
    expect: Hello, Ada
  - name: a guest with no name is welcomed
    for: remote
    run: Badge.greet(null)
    expect: Welcome

answers:
  - accepted: [both-remote-first]
    hint: What does `strip` do when it is called on `null`?
    why: >-
      Both lines are wanted. The check from fix/walk-in-guests goes first, because calling `strip`
      on `null` throws a `NullPointerException`.

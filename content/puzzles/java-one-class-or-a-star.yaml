title: One class, or a star
tier: 1
concepts: [imports, same-intent]
path: Raffle.java

base: |
  import java.util.List;

  class Raffle {
    static String entrants(List<String> names) {
      return String.join(", ", names);
    }
  }

local:
  branch: main
  message: List each entrant once, in alphabetical order
  text: |
    import java.util.TreeSet;
    import java.util.List;

    class Raffle {
      static String entrants(List<String> names) {
        var unique = new TreeSet<>(names);
        return String.join(", ", unique);
      }
    }

remote:
  branch: fix/double-entries
  message: Sort the entrants, and drop double entries
  text: |
    import java.util.*;
    import java.util.List;

    class Raffle {
      static String entrants(List<String> names) {
        var unique = new TreeSet<>(names);
        return String.join(", ", unique);
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.util.List;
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
  - name: entrants are in alphabetical order
    for: local
    run: Raffle.entrants(List.of("Mei", "Ada"))
    expect: Ada, Mei
  - name: a double entry counts once
    for: remote
    run: Raffle.entrants(List.of("Ada", "Ada"))
    expect: Ada

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: Which class does the method need, and which of the imports brings it in?
    why: >-
      Both branches made the same change to the method, and each imported `TreeSet` in its own
      way. Java lets imports overlap, so either line works, and so do both.

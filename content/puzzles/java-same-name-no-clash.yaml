title: The same name, and no clash
tier: 2
concepts: [independent-additions, overloads]
path: Cell.java

base: |
  import java.time.LocalDate;

  class Cell {
    static String of(Object value) {
      return String.valueOf(value);
    }
  }

local:
  branch: main
  message: Show a boolean as yes or no
  text: |
    import java.time.LocalDate;

    class Cell {
      static String of(boolean done) {
        return done ? "yes" : "no";
      }

      static String of(Object value) {
        return String.valueOf(value);
      }
    }

remote:
  branch: feature/dates
  message: Show a date by its year
  text: |
    import java.time.LocalDate;

    class Cell {
      static String of(LocalDate day) {
        return "in " + day.getYear();
      }

      static String of(Object value) {
        return String.valueOf(value);
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.time.LocalDate;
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
  - name: true is shown as yes
    for: local
    run: Cell.of(true)
    expect: yes
  - name: a date is shown by its year
    for: remote
    run: Cell.of(LocalDate.of(2020, 5, 17))
    expect: in 2020

answers:
  - accepted: [both-local-first, both-remote-first]
    hint: The two methods have one name. Do they have the same parameters?
    why: >-
      These are two overloads, so both can stand, in either order. With one missing the code still
      compiles, and its callers quietly get `of(Object)`.

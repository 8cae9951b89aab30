title: Seat 2, or the seat at index 2
tier: 2
concepts: [superset, overloads]
path: Seats.java

base: |
  import java.util.List;

  class Seats {
    /** Takes a seat off the list of free ones. */
    static boolean book(
        List<Integer> free, int n) {
      return free.remove(n) != null;
    }
  }

local:
  branch: main
  message: Book a seat by its number, and wholly, even if it is listed twice
  text: |
    import java.util.List;

    class Seats {
      /** Takes a seat off the list of free ones. */
      static boolean book(
          List<Integer> free, int n) {
        return free.removeIf(s -> s == n);
      }
    }

remote:
  branch: fix/wrong-seat
  message: Book seat number n, not the seat at index n
  text: |
    import java.util.List;

    class Seats {
      /** Takes a seat off the list of free ones. */
      static boolean book(
          List<Integer> free, int n) {
        return free.remove(Integer.valueOf(n));
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.util.ArrayList;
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

        static List<Integer> freeAfter(int seat, List<Integer> seats) {
          var free = new ArrayList<>(seats);
          Seats.book(free, seat);
          return free;
        }
      }

checks:
  - name: a seat that is listed twice is gone
    for: local
    run: freeAfter(2, List.of(2, 5, 2))
    expect: '[5]'
  - name: a seat is booked by its number
    for: remote
    run: freeAfter(2, List.of(1, 2, 3))
    expect: '[1, 3]'

answers:
  - accepted: [local]
    hint: How many elements does `remove(Object)` take out of a list?
    why: >-
      `remove(int)` takes an index, and both branches stopped calling it. `remove(Object)` takes
      out the first match only, while the `removeIf` of main takes out all, which meets both aims.

title: Stored by its ordinal
tier: 2
concepts: [order-matters]
path: Status.java

base: |
  /** The database holds each ordinal(). */
  enum Status {
    PLACED,
    PAID,
    SHIPPED,
    ;

    static Status stored(int code) {
      return values()[code];
    }
  }

local:
  branch: main
  message: 'Add RETURNED. Released: returned orders are in the database now'
  text: |
    /** The database holds each ordinal(). */
    enum Status {
      PLACED,
      PAID,
      SHIPPED,
      RETURNED,
      ;

      static Status stored(int code) {
        return values()[code];
      }
    }

remote:
  branch: feature/lost-parcels
  message: Add LOST, for the next release
  text: |
    /** The database holds each ordinal(). */
    enum Status {
      PLACED,
      PAID,
      SHIPPED,
      LOST,
      ;

      static Status stored(int code) {
        return values()[code];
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
  - name: a returned order that is already stored stays returned
    for: local
    run: Status.stored(3)
    expect: RETURNED
  - name: a lost order can be stored and read back
    for: remote
    run: Status.stored(Status.valueOf("LOST").ordinal())
    expect: LOST

answers:
  - accepted: [both-local-first]
    hint: What does a stored 3 mean today, and what would it mean after each pick?
    why: >-
      Both constants are needed, and a constant's ordinal is its position. main has already stored
      3 for `RETURNED`, so `LOST` comes after it, or every returned order would be read as lost.

title: The overload that took the call
tier: 4
concepts: [clean-but-broken, overloads]
path: Prices.java

base: |
  import java.util.Locale;

  class Prices {
    static String tag(double euros) {
      return String.format(
        Locale.ROOT, "%.2f EUR", euros);
    }

    // Fees
    static String giftWrap() {
      return "Gift wrap: " + tag(1.5);
    }
  }

local:
  branch: main
  message: tag() also takes a whole number of cents
  text: |
    import java.util.Locale;

    class Prices {
      static String tag(double euros) {
        return String.format(
          Locale.ROOT, "%.2f EUR", euros);
      }

      static String tag(int cents) {
        return tag(cents / 100.0);
      }

      // Fees
      static String giftWrap() {
        return "Gift wrap: " + tag(1.5);
      }
    }

remote:
  branch: feature/postage
  message: Show the postage, which is five euros
  text: |
    import java.util.Locale;

    class Prices {
      static String tag(double euros) {
        return String.format(
          Locale.ROOT, "%.2f EUR", euros);
      }

      // Fees
      static String postage() {
        return "Postage: " + tag(5);
      }

      static String giftWrap() {
        return "Gift wrap: " + tag(1.5);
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
  - name: a whole number is taken as cents
    for: local
    run: Prices.tag(250)
    expect: '2.50 EUR'
  - name: the postage is five euros
    for: remote
    run: Prices.postage()
    expect: 'Postage: 5.00 EUR'

answers:
  - accepted: []
    hint: Which `tag` did `tag(5)` call on its own branch, and which does it call now?
    why: >-
      On feature/postage the `5` was widened to a `double` of euros. The overload from main fits
      an `int` better, so the same call now means five cents. Pass `5.0` or `500`.
    replaces: |
      static String tag(int cents) {
        return tag(cents / 100.0);
      }

      // Fees
      static String postage() {
        return "Postage: " + tag(5);
    solutions:
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag(5.0);
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag(500);
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag(5.00);
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag(5d);
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag((double) 5);
      - |
        static String tag(int cents) {
          return tag(cents / 100.0);
        }

        // Fees
        static String postage() {
          return "Postage: " + tag(5 * 100);
    mistakes:
      - loses: local
        text: |
          static String tag(int cents) {
            return tag((double) cents);
          }

          // Fees
          static String postage() {
            return "Postage: " + tag(5);
      - loses: remote
        text: |
          static String tag(int cents) {
            return tag(cents / 100.0);
          }

          // Fees
          static String postage() {
            return "Postage: " + tag(50);

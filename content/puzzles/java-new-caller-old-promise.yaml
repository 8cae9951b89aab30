title: A new caller, and a new exception
tier: 4
concepts: [clean-but-broken, exceptions]
path: Stock.java

base: |
  class Stock {
    static class SoldOut extends Exception {}

    int left = 3;

    int take(int count) {
      left -= count;
      return left;
    }

    void refill(int count) {
      left += count;
    }
  }

local:
  branch: main
  message: Taking more than is left throws SoldOut, which must reach whoever ordered
  text: |
    class Stock {
      static class SoldOut extends Exception {}

      int left = 3;

      int take(int count) throws SoldOut {
        if (count > left) throw new SoldOut();
        left -= count;
        return left;
      }

      void refill(int count) {
        left += count;
      }
    }

remote:
  branch: feature/pairs
  message: Sell socks in pairs
  text: |
    class Stock {
      static class SoldOut extends Exception {}

      int left = 3;

      int take(int count) {
        left -= count;
        return left;
      }

      void refill(int count) {
        left += count;
      }

      int takePair() {
        return take(2);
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
  - name: taking too many is refused
    for: local
    run: new Stock().take(4)
    throws: SoldOut
  - name: a pair takes two
    for: remote
    run: new Stock().takePair()
    expect: 1
  - name: a pair that is sold out is refused too
    for: merge
    run: |
      {
        var stock = new Stock();
        stock.takePair();
        return stock.takePair();
      }
    throws: SoldOut

answers:
  - accepted: []
    hint: '`SoldOut` is a checked exception. Who calls `take` now?'
    why: >-
      feature/pairs wrote its call while `take` threw nothing. Git sees no conflict, but the
      compiler does: `takePair` must declare `SoldOut`, so that it reaches whoever ordered.
    replaces: |
      int takePair() {
        return take(2);
    solutions:
      - |
        int takePair() throws SoldOut {
          return take(2);
      - |
        int takePair() throws Stock.SoldOut {
          return take(2);
      - |
        int takePair() throws Exception {
          return take(2);
    mistakes:
      - loses: local
        text: |
          int takePair() throws RuntimeException {
            return take(2);
      - loses: remote
        text: |
          int takePair() throws SoldOut {
            return take(1);

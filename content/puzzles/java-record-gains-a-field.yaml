title: A record gains a field
tier: 4
concepts: [rename, machine-resolution]
path: Parcel.java

base: |
  record Parcel(int weight) {
    static final int FLAT = 450;

    int cents() {
      return FLAT + weight / 100;
    }
  }

local:
  branch: main
  message: Rename weight to grams
  text: |
    record Parcel(int grams) {
      static final int FLAT = 450;

      int cents() {
        return FLAT + grams / 100;
      }
    }

remote:
  branch: feature/flat-rates
  message: One flat rate whatever the weight, doubled for a fragile parcel
  text: |
    record Parcel(int weight, boolean fragile) {
      static final int FLAT = 450;

      int cents() {
        return fragile ? 2 * FLAT : FLAT;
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
  - name: the weight is called grams
    for: local
    run: Parcel.class.getRecordComponents()[0].getName()
    expect: grams
  - name: a heavy parcel pays the flat rate
    for: remote
    run: new Parcel(9000, false).cents()
    expect: 450
  - name: a fragile parcel pays double
    for: remote
    run: new Parcel(200, true).cents()
    expect: 900

answers:
  - accepted: []
    hint: One branch renamed a component, and the other added one.
    why: >-
      The record needs the new name from main and the new component from feature/flat-rates, in
      the order that its callers use: `grams`, then `fragile`.
    solutions:
      - |
        record Parcel(int grams, boolean fragile) {
      - |
        final record Parcel(int grams, boolean fragile) {
    mistakes:
      - loses: local
        text: |
          record Parcel(int gram, boolean fragile) {
      - loses: remote
        text: |
          record Parcel(boolean fragile, int grams) {
  - accepted: [remote]
    hint: Should the price still depend on the weight?
    why: >-
      main only followed its rename here. feature/flat-rates took the weight out of the price, so
      a blend of the two lines brings back a charge that was dropped on purpose.
    proposal: &machine |
      int rate = FLAT + grams / 100;
      return fragile ? 2 * rate : rate;
    mistakes:
      - { loses: remote, text: *machine }

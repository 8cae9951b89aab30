title: A case that falls through
tier: 3
concepts: [order-matters, deliberate-deletion]
path: Perks.java

base: |
  import java.util.ArrayList;
  import java.util.List;

  class Perks {
    static List<String> of(String plan) {
      var perks = new ArrayList<String>();
      perks.add("fax line");
      // Each plan also gets all that is below it.
      switch (plan) {
        default:
          perks.add("Mail");
      }
      return perks;
    }
  }

local:
  branch: main
  message: Close the fax service, and add Plus, one step above the basic plan
  text: |
    import java.util.ArrayList;
    import java.util.List;

    class Perks {
      static List<String> of(String plan) {
        var perks = new ArrayList<String>();
        // Each plan also gets all that is below it.
        switch (plan) {
          case "plus":
            perks.add("Backups");
          default:
            perks.add("Mail");
        }
        return perks;
      }
    }

remote:
  branch: feature/max-plan
  message: Add Max, the top plan, with every perk there is; capitalise the perks
  text: |
    import java.util.ArrayList;
    import java.util.List;

    class Perks {
      static List<String> of(String plan) {
        var perks = new ArrayList<String>();
        perks.add("Fax line");
        // Each plan also gets all that is below it.
        switch (plan) {
          case "max":
            perks.add("Hotline");
          default:
            perks.add("Mail");
        }
        return perks;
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
  - name: no plan has a fax line
    for: local
    run: Perks.of("basic")
    expect: '[Mail]'
  - name: Plus has backups
    for: local
    run: Perks.of("plus").contains("Backups")
    expect: true
  - name: Max has the hotline
    for: remote
    run: Perks.of("max").contains("Hotline")
    expect: true
  - name: Max has all that Plus has
    for: merge
    run: Perks.of("max").containsAll(Perks.of("plus"))
    expect: true

answers:
  - accepted: [local]
    hint: One branch respelled this line. Why did the other delete it?
    why: >-
      main closed the fax service. feature/max-plan only gave the line a capital, so the deletion
      stands.
  - accepted: [both-remote-first]
    hint: There is no `break`. Which cases run for each plan?
    why: >-
      A case with no `break` runs on into those below it. Max is the top plan, so its case goes
      above Plus; the other order gives Plus the hotline and leaves Max without backups.

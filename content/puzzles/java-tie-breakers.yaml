title: Tie-breakers in turn
tier: 3
concepts: [order-matters, reading-the-base]
path: League.java

base: |
  import java.util.Comparator;
  import java.util.List;

  class League {
    record Team(String name, int pts, int goals) {}

    static final int SHOWN = 2;
    static final String GAP = " ";

    static final Comparator<Team> ORDER =
      Comparator.comparing((Team t) -> -t.pts())
      ;

    static String top(List<Team> teams) {
      var names = teams.stream().sorted(ORDER)
        .limit(SHOWN).map(Team::name).toList();
      return String.join(GAP, names);
    }
  }

local:
  branch: main
  message: Show three teams with > between them. If all else is level, go by name
  text: |
    import java.util.Comparator;
    import java.util.List;

    class League {
      record Team(String name, int pts, int goals) {}

      static final int SHOWN = 3;
      static final String GAP = " > ";

      static final Comparator<Team> ORDER =
        Comparator.comparing((Team t) -> -t.pts())
          .thenComparing(Team::name)
        ;

      static String top(List<Team> teams) {
        var names = teams.stream().sorted(ORDER)
          .limit(SHOWN).map(Team::name).toList();
        return String.join(GAP, names);
      }
    }

remote:
  branch: feature/goals
  message: Show three teams. Level on points, the one with more goals leads
  text: |
    import java.util.Comparator;
    import java.util.List;

    class League {
      record Team(String name, int pts, int goals) {}

      static final int SHOWN = 3;
      static final String GAP = " ";

      static final Comparator<Team> ORDER =
        Comparator.comparing((Team t) -> -t.pts())
          .thenComparing(t -> -t.goals())
        ;

      static String top(List<Team> teams) {
        var names = teams.stream().sorted(ORDER)
          .limit(SHOWN).map(Team::name).toList();
        return String.join(GAP, names);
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

        static League.Team team(String name, int points, int goals) {
          return new League.Team(name, points, goals);
        }
      }

checks:
  - name: three teams are shown, with > between them
    for: local
    run: League.top(List.of(team("A", 9, 0), team("B", 6, 0), team("C", 3, 0)))
    expect: A > B > C
  - name: teams that are level in all go by name
    for: local
    run: League.top(List.of(team("B", 3, 1), team("A", 3, 1))).charAt(0)
    expect: A
  - name: level on points, more goals lead
    for: remote
    run: League.top(List.of(team("A", 3, 1), team("B", 3, 4))).charAt(0)
    expect: B

answers:
  - accepted: [local]
    hint: The sides disagree about `GAP`. Which value was there before?
    why: >-
      Both branches raised `SHOWN` to 3. Only main changed `GAP`; feature/goals has the value of
      the base there.
  - accepted: [both-remote-first]
    hint: No two teams share a name. When would a comparator after that one be asked?
    why: >-
      Each `thenComparing` decides only what those above it left level. Names always differ, so
      the goals from feature/goals must be compared before them.

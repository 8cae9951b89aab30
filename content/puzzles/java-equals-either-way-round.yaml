title: Equals, either way round
tier: 2
concepts: [superset, null-check]
path: Access.java

base: |
  class Access {
    /** A guest's role is null. */
    static boolean mayEdit(String role) {
      return role == "editor";
    }
  }

local:
  branch: main
  message: Compare roles by content, so that one read from a file counts
  text: |
    class Access {
      /** A guest's role is null. */
      static boolean mayEdit(String role) {
        return role.equals("editor");
      }
    }

remote:
  branch: fix/editors-locked-out
  message: Let stored editors in, and still turn guests away without an exception
  text: |
    class Access {
      /** A guest's role is null. */
      static boolean mayEdit(String role) {
        return "editor".equals(role);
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
  - name: a role that was read from a file counts
    for: local
    run: Access.mayEdit(new String("editor"))
    expect: true
  - name: a guest is turned away
    for: remote
    run: Access.mayEdit(null)
    expect: false
  - name: a reader is turned away
    for: merge
    run: Access.mayEdit("reader")
    expect: false

answers:
  - accepted: [remote]
    hint: What does each line do when `role` is null?
    why: >-
      Both branches replaced `==` with `equals`. Only fix/editors-locked-out calls it on the
      literal, which is never null, so it also keeps guests from causing a `NullPointerException`.

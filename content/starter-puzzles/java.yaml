# yaml-language-server: $schema=puzzle.schema.json
# Copy this file for each puzzle. The file's name is the puzzle's id.
title: Trim before you test
tier: 2
concepts: [order-matters]
path: Label.java

base: |
  class Label {
    static String of(String name) {
      return "Guest: " + name;
    }
  }

local:
  branch: main
  message: Ignore spaces around a name
  text: |
    class Label {
      static String of(String name) {
        name = name.strip();
        return "Guest: " + name;
      }
    }

remote:
  branch: fix/blank-names
  message: Call a guest with a blank name anonymous
  text: |
    class Label {
      static String of(String name) {
        if (name.isEmpty()) name = "anonymous";
        return "Guest: " + name;
      }
    }

# "pack prove" runs this. The line with {{run}} is written once for each check.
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
  - name: spaces around a name are dropped
    for: local
    run: Label.of(" Ada ")
    expect: 'Guest: Ada'
  - name: an empty name is anonymous
    for: remote
    run: Label.of("")
    expect: 'Guest: anonymous'
  - name: a name of only spaces is anonymous
    for: merge
    run: Label.of("  ")
    expect: 'Guest: anonymous'

answers:
  - accepted: [both-local-first]
    hint: What should happen to a name that is only spaces?
    why: >-
      Both lines are needed. The strip from main goes first, so that fix/blank-names sees a name
      of only spaces as empty.

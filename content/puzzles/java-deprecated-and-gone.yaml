title: Deprecated, and now gone
tier: 2
concepts: [rebase, delete-vs-modify]
path: Tokens.java
operation: rebase

base: |
  import java.security.SecureRandom;
  import java.util.Random;

  class Tokens {
    @Deprecated
    static int quick() {
      return new Random().nextInt(1000000);
    }

    static int secure() {
      var random = new SecureRandom();
      return random.nextInt(LIMIT);
    }

    static final int LIMIT = 1000000;
  }

local:
  branch: main
  message: 'Remove quick(): its tokens can be guessed'
  text: |
    import java.security.SecureRandom;

    class Tokens {
      static int secure() {
        var random = new SecureRandom();
        return random.nextInt(LIMIT);
      }

      static final int LIMIT = 1000000;
    }

remote:
  branch: style/long-numbers
  message: Group the digits of long numbers
  text: |
    import java.security.SecureRandom;
    import java.util.Random;

    class Tokens {
      @Deprecated
      static int quick() {
        return new Random().nextInt(1_000_000);
      }

      static int secure() {
        var random = new SecureRandom();
        return random.nextInt(LIMIT);
      }

      static final int LIMIT = 1_000_000;
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.lang.reflect.Method;
      import java.util.concurrent.Callable;
      import java.util.stream.Stream;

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
  - name: only the secure method is left
    for: local
    run: Stream.of(Tokens.class.getDeclaredMethods()).map(Method::getName).sorted().toList()
    expect: '[secure]'
  - name: the limit is still a million
    for: remote
    run: Tokens.LIMIT
    expect: 1000000

answers:
  - accepted: [local]
    hint: Does the new spelling matter in a method that is meant to go?
    why: >-
      main removed `quick` on purpose, with its import. style/long-numbers only respelled a number
      in it, which is no reason to bring it back. In a rebase, main is the local side.

title: The narrow catch goes first
tier: 2
concepts: [order-matters, exceptions]
path: Loader.java

base: |
  import java.io.FileNotFoundException;
  import java.io.IOException;

  class Loader {
    interface Source {
      String read() throws IOException;
    }

    static String load(Source source) {
      try {
        return source.read();
      } catch (Exception e) {
        return "Unknown error";
      }
    }
  }

local:
  branch: main
  message: After an I/O error, ask the user to try again
  text: |
    import java.io.FileNotFoundException;
    import java.io.IOException;

    class Loader {
      interface Source {
        String read() throws IOException;
      }

      static String load(Source source) {
        try {
          return source.read();
        } catch (IOException e) {
          return "Try again";
        } catch (Exception e) {
          return "Unknown error";
        }
      }
    }

remote:
  branch: feature/missing-files
  message: Say so when the file does not exist
  text: |
    import java.io.FileNotFoundException;
    import java.io.IOException;

    class Loader {
      interface Source {
        String read() throws IOException;
      }

      static String load(Source source) {
        try {
          return source.read();
        } catch (FileNotFoundException e) {
          return "No such file";
        } catch (Exception e) {
          return "Unknown error";
        }
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.io.FileNotFoundException;
      import java.io.IOException;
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
  - name: an I/O error asks for another try
    for: local
    run: Loader.load(() -> { throw new IOException(); })
    expect: Try again
  - name: a missing file is reported as missing
    for: remote
    run: Loader.load(() -> { throw new FileNotFoundException(); })
    expect: No such file

answers:
  - accepted: [both-remote-first]
    hint: A `FileNotFoundException` is an `IOException` too. Which clause gets it?
    why: >-
      Both clauses are wanted. The one from feature/missing-files goes first, because it catches a
      subclass: below `IOException` it could never be reached, and the compiler refuses that.

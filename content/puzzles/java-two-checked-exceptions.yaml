title: Two checked exceptions
tier: 4
concepts: [same-line, exceptions]
path: Pager.java

base: |
  import java.io.IOException;
  import java.util.concurrent.TimeoutException;

  class Pager {
    interface Line {
      void await() throws TimeoutException;
      void flush() throws IOException;
      void write(String text);
    }

    static void send(Line line, String text)
    {
      text = text.strip();
      line.write(text);
    }
  }

local:
  branch: main
  message: Flush old text before writing, and declare the IOException
  text: |
    import java.io.IOException;
    import java.util.concurrent.TimeoutException;

    class Pager {
      interface Line {
        void await() throws TimeoutException;
        void flush() throws IOException;
        void write(String text);
      }

      static void send(Line line, String text)
          throws IOException {
        text = text.strip();
        line.flush();
        line.write(text);
      }
    }

remote:
  branch: fix/busy-line
  message: Wait for the line before any use of it, and declare the TimeoutException
  text: |
    import java.io.IOException;
    import java.util.concurrent.TimeoutException;

    class Pager {
      interface Line {
        void await() throws TimeoutException;
        void flush() throws IOException;
        void write(String text);
      }

      static void send(Line line, String text)
          throws TimeoutException {
        text = text.strip();
        line.await();
        line.write(text);
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.io.IOException;
      import java.util.ArrayList;
      import java.util.List;
      import java.util.concurrent.Callable;
      import java.util.concurrent.TimeoutException;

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

        static String calls() throws Exception {
          var calls = new ArrayList<String>();
          Pager.send(new Pager.Line() {
            public void await() { calls.add("await"); }
            public void flush() { calls.add("flush"); }
            public void write(String text) { calls.add("write"); }
          }, "Hello");
          return String.join(" ", calls);
        }

        static boolean declares(Class<?> type) throws Exception {
          var send = Pager.class.getDeclaredMethod("send", Pager.Line.class, String.class);
          return List.of(send.getExceptionTypes()).contains(type);
        }
      }

checks:
  - name: old text is flushed before the write
    for: local
    run: calls().contains("flush write")
    expect: true
  - name: an IOException is declared by name
    for: local
    run: declares(IOException.class)
    expect: true
  - name: the wait comes before any use of the line
    for: remote
    run: calls().split(" ")[0]
    expect: await
  - name: a TimeoutException is declared by name
    for: remote
    run: declares(TimeoutException.class)
    expect: true

answers:
  - accepted: []
    hint: Which checked exceptions can the merged body throw?
    why: >-
      The merged method calls both `flush` and `await`, so it must declare both exceptions. A
      method has one `throws` clause, with commas between the types.
    solutions:
      - |
        throws IOException, TimeoutException {
      - |
        throws TimeoutException, IOException {
    mistakes:
      - loses: local
        text: |
          throws Exception {
      - loses: remote
        text: |
          throws IOException, Exception {
  - accepted: [both-remote-first]
    hint: Is flushing a use of the line?
    why: >-
      Both calls are needed. fix/busy-line waits before any use of the line, and the flush from
      main is one, so the wait goes first.

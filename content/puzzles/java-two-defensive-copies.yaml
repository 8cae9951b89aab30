title: Two defensive copies
tier: 1
concepts: [same-intent]
path: Playlist.java

base: |
  import java.util.ArrayList;
  import java.util.List;

  record Playlist(List<String> songs) {
    Playlist {
      if (songs.isEmpty())
        throw new IllegalArgumentException();
    }

    int size() {
      return songs.size();
    }
  }

local:
  branch: main
  message: A playlist does not grow when the list it was made from does
  text: |
    import java.util.ArrayList;
    import java.util.List;

    record Playlist(List<String> songs) {
      Playlist {
        if (songs.isEmpty())
          throw new IllegalArgumentException();
        songs = new ArrayList<>(songs);
      }

      int size() {
        return songs.size();
      }
    }

remote:
  branch: fix/shared-list
  message: Clearing the original list no longer empties the playlist
  text: |
    import java.util.ArrayList;
    import java.util.List;

    record Playlist(List<String> songs) {
      Playlist {
        if (songs.isEmpty())
          throw new IllegalArgumentException();
        songs = songs.stream().toList();
      }

      int size() {
        return songs.size();
      }
    }

command:
  run: javac -d out *.java && java -cp out Checks
  files:
    Checks.java: |
      import java.util.ArrayList;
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
      }

checks:
  - name: a song added to the original is not in the playlist
    for: local
    run: |
      {
        var songs = new ArrayList<>(List.of("Intro"));
        var playlist = new Playlist(songs);
        songs.add("Outro");
        return playlist.size();
      }
    expect: 1
  - name: clearing the original leaves the playlist whole
    for: remote
    run: |
      {
        var songs = new ArrayList<>(List.of("Intro"));
        var playlist = new Playlist(songs);
        songs.clear();
        return playlist.size();
      }
    expect: 1

answers:
  - accepted: [local, remote, both-local-first, both-remote-first]
    hint: After each new line, is `songs` still the list that the caller holds?
    why: >-
      Both lines give the record a copy of its own, which is all that either branch wanted. A copy
      of a copy does no harm.

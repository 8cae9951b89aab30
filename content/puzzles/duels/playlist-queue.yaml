title: The playlist
path: player/queue.js

base: |
  // A playlist is a list of titles, in the order of playing.
  export function queue(titles) {
    return titles.map((title) => title.trim());
  }

  export function nextUp(titles) {
    return queue(titles)[0];
  }

  export function isEmpty(titles) {
    return titles.length === 0;
  }

checks:
  - name: the first song is next up
    run: nextUp([' Rain ', 'Sun'])
    expect: "Rain"
  - name: the queue holds every song
    run: queue(['Rain', 'Sun']).length
    expect: 2
  - name: a playlist with no songs is empty
    run: '[isEmpty([]), isEmpty(["Sun"])]'
    expect: [true, false]

rounds:
  - tickets:
      - title: Number the songs in the queue
        branch: feature/places
        text: >-
          The new screen shows each song's place. Make `queue` return an object such as `{ place: 1, title: 'Rain' }`
          for each song, counting from 1, with the title trimmed as before. `nextUp` must still return only a title.
        checks:
          - name: the queue holds places and titles
            run: queue([' Rain ', 'Sun'])
            expect: [{"place": 1, "title": "Rain"}, {"place": 2, "title": "Sun"}]
        changes:
          - edits:
              - replace: return titles.map((title) => title.trim());
                with: |
                  return titles.map((title, index) => ({
                    place: index + 1,
                    title: title.trim(),
                  }));
              - replace: return queue(titles)[0];
                with: return queue(titles)[0]?.title;
          - edits:
              - replace: return titles.map((title) => title.trim());
                with: |
                  const songs = [];
                  for (const title of titles) {
                    songs.push({ place: songs.length + 1, title: title.trim() });
                  }
                  return songs;
              - replace: return queue(titles)[0];
                with: return titles[0]?.trim();
          - edits:
              - replace: return titles.map((title) => title.trim());
                with: |
                  const trimmed = titles.map((title) => title.trim());
                  return trimmed.map((title, i) => ({ place: i + 1, title }));
              - replace: return queue(titles)[0];
                with: |
                  const [first] = queue(titles);
                  return first?.title;

      - title: Share a playlist as one line
        branch: feature/share
        text: >-
          People want to paste their playlist into a chat. At the end of the file, export a function `share(titles)`
          that returns the trimmed titles with a comma and a space between them, as in `Rain, Sun`. `queue` already
          trims them.
        checks:
          - name: two songs are shared as "Rain, Sun"
            run: share([' Rain ', 'Sun'])
            expect: "Rain, Sun"
          - name: one song has no comma
            run: share(['Sun'])
            expect: "Sun"
        changes:
          - text: |
              // A playlist is a list of titles, in the order of playing.
              export function queue(titles) {
                return titles.map((title) => title.trim());
              }

              export function nextUp(titles) {
                return queue(titles)[0];
              }

              export function isEmpty(titles) {
                return titles.length === 0;
              }

              export function share(titles) {
                return queue(titles).join(', ');
              }
          - text: |
              // A playlist is a list of titles, in the order of playing.
              export function queue(titles) {
                return titles.map((title) => title.trim());
              }

              export function nextUp(titles) {
                return queue(titles)[0];
              }

              export function isEmpty(titles) {
                return titles.length === 0;
              }

              export function share(titles) {
                let line = '';
                for (const title of queue(titles)) {
                  line += line ? `, ${title}` : title;
                }
                return line;
              }
          - text: |
              // A playlist is a list of titles, in the order of playing.
              export function queue(titles) {
                return titles.map((title) => title.trim());
              }

              export function nextUp(titles) {
                return queue(titles)[0];
              }

              export function isEmpty(titles) {
                return titles.length === 0;
              }

              export function share(titles) {
                return titles.map((title) => title.trim()).join(', ');
              }

    merged: |
      // A playlist is a list of titles, in the order of playing.
      export function queue(titles) {
        return titles.map((title, index) => ({
          place: index + 1,
          title: title.trim(),
        }));
      }

      export function nextUp(titles) {
        return queue(titles)[0]?.title;
      }

      export function isEmpty(titles) {
        return titles.length === 0;
      }

      export function share(titles) {
        return queue(titles).map((song) => song.title).join(', ');
      }
    why: >-
      The changes are far apart, so git can merge them without a conflict. But `queue` now returns objects, and a new
      function that expects titles from it shares "[object Object]".

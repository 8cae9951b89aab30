title: Two aims, four helpers
tier: 3
concepts: [null-check, superset, order-matters]
path: src/queue.js

base: |
  export function lastTrack(list) {
    const track = list.pop();
    return track ?? 'silence';
  }

  export function backwards(list) {
    const tracks = list;
    return tracks.reverse();
  }

  export function byTitle(list) {
    return list.sort();
  }

  export function playNext(list, track) {
    list.unshift(track);
    return list;
  }

local:
  branch: main
  message: Queue helpers no longer change the list they are given
  text: |
    export function lastTrack(list) {
      const track = list?.at(-1);
      return track ?? 'silence';
    }

    export function backwards(list) {
      const tracks = [...list];
      return tracks.reverse();
    }

    export function byTitle(list) {
      list = [...list];
      return list.sort();
    }

    export function playNext(list, track) {
      list = list?.slice();
      list.unshift(track);
      return list;
    }

remote:
  branch: fix/no-queue
  message: Queue helpers treat a null list as empty
  text: |
    export function lastTrack(list) {
      const track = list?.pop();
      return track ?? 'silence';
    }

    export function backwards(list) {
      const tracks = [...(list ?? [])];
      return tracks.reverse();
    }

    export function byTitle(list) {
      list ??= [];
      return list.sort();
    }

    export function playNext(list, track) {
      list ??= [];
      list.unshift(track);
      return list;
    }

checks:
  - name: lastTrack leaves the list alone
    for: local
    run: |
      const list = ['a', 'b'];
      ({ result: lastTrack(list), list })
    expect: { result: b, list: [a, b] }
  - name: the last track of a null list is silence
    for: remote
    run: "lastTrack(null)"
    expect: silence
  - name: backwards leaves the list alone
    for: local
    run: |
      const list = ['a', 'b'];
      ({ result: backwards(list), list })
    expect: { result: [b, a], list: [a, b] }
  - name: a null list played backwards is empty
    for: remote
    run: "backwards(null)"
    expect: []
  - name: byTitle leaves the list alone
    for: local
    run: |
      const list = ['b', 'a'];
      ({ result: byTitle(list), list })
    expect: { result: [a, b], list: [b, a] }
  - name: a null list sorted by title is empty
    for: remote
    run: "byTitle(null)"
    expect: []
  - name: playNext leaves the list alone
    for: local
    run: |
      const list = ['a'];
      ({ result: playNext(list, 'b'), list })
    expect: { result: [b, a], list: [a] }
  - name: playNext starts a queue from a null list
    for: remote
    run: "playNext(null, 'a')"
    expect: [a]

answers:
  - accepted: [local]
    hint: Both lines survive a null list. Do both leave a real one as it was?
    why: >-
      `at(-1)` from main only reads, and its `?.` handles null too. fix/no-queue still calls
      `pop()`, which removes the track.
  - accepted: [remote]
    hint: Does either line happen to meet both aims?
    why: >-
      The line from fix/no-queue handles null and also makes the copy that main wanted. Spreading
      null, as main would, throws.
  - accepted: [both-remote-first]
    hint: Each line meets one aim. Can null be spread?
    why: >-
      Both lines are needed, with the default from fix/no-queue first. The `[...list]` from main
      throws on null.
  - accepted: [both-local-first, both-remote-first]
    hint: Look closely at how this copy is made. Does it mind a null?
    why: >-
      Both lines are needed, but here the copy from main uses `?.` and gets past a null. The default
      from fix/no-queue works before or after it.

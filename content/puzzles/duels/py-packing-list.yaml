title: The packing list
path: camp/packing.py

base: |
  def packing_list(nights):
      """What to take on a camping trip, in alphabetical order."""
      items = ["tent", "torch", "map"]
      items += ["socks"] * nights
      return sorted(items)

checks:
  - name: the tent and the torch are packed once each
    run: '[packing_list(1).count(item) for item in ("tent", "torch")]'
    expect: [1, 1]
  - name: there are socks for each night
    run: packing_list(2).count("socks")
    expect: 2
  - name: the list is in alphabetical order
    run: packing_list(4) == sorted(packing_list(4))
    expect: true

rounds:
  - tickets:
      - title: Swap the map for a compass
        branch: feature/compass
        text: >-
          The camp now hands out its own maps. Take `"map"` off what `packing_list` returns, and put one `"compass"`
          on it for every trip.
        checks:
          - name: no map is packed
            run: packing_list(1).count("map") + packing_list(5).count("map")
            expect: 0
          - name: one compass is packed, however long the trip
            run: '[packing_list(n).count("compass") for n in (1, 5)]'
            expect: [1, 1]
        changes:
          - edits:
              - replace: items = ["tent", "torch", "map"]
                with: items = ["tent", "torch", "compass"]
          - edits:
              - replace: items = ["tent", "torch", "map"]
                with: |
                  items = [
                      "compass",
                      "tent",
                      "torch",
                  ]
          - edits:
              - replace: |
                  items = ["tent", "torch", "map"]
                  items += ["socks"] * nights
                  return sorted(items)
                with: |
                  items = ["tent", "torch"]
                  items += ["socks"] * nights
                  return sorted(items + ["compass"])

      - title: Pack water, and a stove for long trips
        branch: feature/water-and-stove
        text: >-
          Campers keep arriving with nothing to drink or cook on. Add one `"water"` to what `packing_list` returns for
          every trip. For 3 nights or more, add one `"stove"` as well.
        checks:
          - name: every trip has water once
            run: '[packing_list(n).count("water") for n in (1, 5)]'
            expect: [1, 1]
          - name: three nights need a stove
            run: packing_list(3).count("stove")
            expect: 1
          - name: two nights need no stove
            run: packing_list(2).count("stove")
            expect: 0
        changes:
          - edits:
              - replace: items = ["tent", "torch", "map"]
                with: |
                  items = ["tent", "torch", "map", "water"]
                  if nights >= 3:
                      items.append("stove")
          - edits:
              - replace: items += ["socks"] * nights
                with: |
                  items += ["socks"] * nights + ["water"]
                  items += ["stove"] if nights > 2 else []
          - edits:
              - replace: return sorted(items)
                with: |
                  items.append("water")
                  if nights >= 3:
                      items.append("stove")
                  return sorted(items)

    merged: |
      def packing_list(nights):
          """What to take on a camping trip, in alphabetical order."""
          items = ["tent", "torch", "compass", "water"]
          if nights >= 3:
              items.append("stove")
          items += ["socks"] * nights
          return sorted(items)
    why: >-
      One ticket takes something off the list, and the other adds to it. Keeping everything from both sides brings the
      map back: a removal is work too.

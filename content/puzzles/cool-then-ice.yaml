title: Lemon cake
tier: 2
concepts: [prose, order-matters]
path: recipes/lemon-cake.md

base: |
  # Lemon cake

  Follow the steps from the top.

  - Beat the butter, sugar and eggs.
  - Fold in the flour and lemon zest.
  - Bake for 45 minutes at 180 C.
  - Slice and serve.

local:
  branch: main
  message: Add icing to the cake; it runs off unless the cake is cold
  text: |
    # Lemon cake

    Follow the steps from the top.

    - Beat the butter, sugar and eggs.
    - Fold in the flour and lemon zest.
    - Bake for 45 minutes at 180 C.
    - Spread the icing over the top.
    - Slice and serve.

remote:
  branch: cooling-step
  message: Let the cake cool, so that it does not crumble when cut
  text: |
    # Lemon cake

    Follow the steps from the top.

    - Beat the butter, sugar and eggs.
    - Fold in the flour and lemon zest.
    - Bake for 45 minutes at 180 C.
    - Leave it on a rack to cool.
    - Slice and serve.

checks:
  - name: the cake is iced
    for: local
    run: |
      /\b(icing|iced?|glaze|frost\w*)\b/i.test(file.text) ? 'iced' : 'not iced'
    expect: iced
  - name: the cake is left to cool
    for: remote
    run: |
      /\b(cool\w*|cold)\b/i.test(file.text) ? 'cooled' : 'not cooled'
    expect: cooled
  - name: the cake cools before it is iced
    for: merge
    run: |
      const words = file.text.toLowerCase().match(/\b(bake|cool|cold|icing|iced?\b|glaze|frost|slice)/g);
      [...new Set(words.map((word) => (/^co/.test(word) ? 'cool' : /^[igf]/.test(word) ? 'ice' : word)))]
    expect: [bake, cool, ice, slice]

answers:
  - accepted: [both-remote-first]
    hint: Picture someone following the steps from the top, with the cake just out of the oven.
    why: >-
      Both steps are wanted, and the one from cooling-step has to come first. The icing from main
      would run off a hot cake.

title: One key, two lists
tier: 4
concepts: [yaml-config, duplicates, same-line]
path: compose.yaml

base: |
  services:
    wiki:
      image: wiki:2.8
      restart: always
      ports:
        - '8080:80'
    search:
      build: ./search

local:
  branch: main
  message: Pull the wiki from our own registry; keep its pages in a volume
  text: |
    services:
      wiki:
        image: registry.example/wiki:2.8
        restart: always
        volumes:
          - ./pages:/data
        ports:
          - '8080:80'
      search:
        build: ./search

remote:
  branch: chore/wiki-3
  message: Upgrade the wiki to 3.0, which reads its theme from a mounted folder
  text: |
    services:
      wiki:
        image: wiki:3.0
        restart: always
        volumes:
          - ./theme:/theme
        ports:
          - '8080:80'
      search:
        build: ./search

checks:
  - name: the image comes from our registry
    for: local
    run: file.data.services.wiki.image.split(':')[0]
    expect: registry.example/wiki
  - name: the wiki is version 3.0
    for: remote
    run: file.data.services.wiki.image.split(':')[1]
    expect: "3.0"
  - name: the pages are mounted at /data
    for: local
    run: |
      const mounts = file.data.services.wiki.volumes.map((v) => (v.target ? `${v.source}:${v.target}` : v));
      mounts.filter((mount) => mount.includes('pages'))
    expect: ["./pages:/data"]
  - name: the theme is mounted at /theme
    for: remote
    run: |
      const mounts = file.data.services.wiki.volumes.map((v) => (v.target ? `${v.source}:${v.target}` : v));
      mounts.filter((mount) => mount.includes('theme'))
    expect: ["./theme:/theme"]

answers:
  - accepted: []
    hint: >-
      The line holds two facts: where the image comes from, and which version it is.
    why: >-
      main changed the registry and chore/wiki-3 changed the tag. A service has one `image`, so type
      a line with both changes.
    solutions:
      - |
        image: registry.example/wiki:3.0
      - |
        image: 'registry.example/wiki:3.0'
    mistakes:
      - loses: local
        text: |
          image: registry.example:3.0
      - loses: remote
        text: |
          image: registry.example/wiki
  - accepted: []
    hint: Both mounts are needed. How often may a key appear in one YAML mapping?
    why: >-
      Taking both gives the service two `volumes` keys, which is not valid YAML. Write the key once,
      with the mounts from main and chore/wiki-3 under it.
    solutions:
      - |
        volumes:
          - ./pages:/data
          - ./theme:/theme
      - |
        volumes: ['./theme:/theme', './pages:/data']
    mistakes:
      - loses: local
        text: |
          volumes:
            - ./pages:/pages
            - ./theme:/theme
      - loses: remote
        text: |
          volumes:
            - ./pages:/data
          volume:
            - ./theme:/theme

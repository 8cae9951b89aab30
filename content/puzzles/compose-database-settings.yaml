title: One database, two branches
tier: 3
concepts: [yaml-config, version-bump]
path: compose.yaml

base: |
  services:
    web:
      build: .
      depends_on: [db]
    db:
      image: postgres:16.2
      restart: always
      environment:
        POSTGRES_USER: shop
      env_file: db.env

local:
  branch: main
  message: Postgres 16.4 or later for a security fix; set the time zone
  text: |
    services:
      web:
        build: .
        depends_on: [db]
      db:
        image: postgres:16.4
        restart: always
        environment:
          POSTGRES_USER: shop
          TZ: Europe/Lisbon
        env_file: db.env

remote:
  branch: chore/small-image
  message: Use the small Alpine image of Postgres 16.6; name the database
  text: |
    services:
      web:
        build: .
        depends_on: [db]
      db:
        image: postgres:16.6-alpine
        restart: always
        environment:
          POSTGRES_USER: shop
          POSTGRES_DB: orders
        env_file: db.env

checks:
  - name: Postgres is 16.4 or a later 16
    for: local
    run: |
      const { image } = file.data.services.db;
      Number(image.match(/^postgres:16\.(\d+)/)?.[1]) >= 4 ? 'has the fix' : image
    expect: has the fix
  - name: the image is the Alpine one
    for: remote
    run: file.data.services.db.image.replace(/^postgres:[\d.]+-/, '')
    expect: alpine
  - name: the time zone is set
    for: local
    run: file.data.services.db.environment.TZ
    expect: Europe/Lisbon
  - name: the database has a name
    for: remote
    run: file.data.services.db.environment.POSTGRES_DB
    expect: orders

answers:
  - accepted: [remote]
    hint: A service has one image. Does either of these meet both commit messages?
    why: >-
      16.6 is later than 16.4, so the image from chore/small-image has the security fix that main
      wanted. Taking both would repeat the `image` key, which YAML does not allow.
  - accepted: [both-local-first, both-remote-first]
    hint: Do these two lines set the same key?
    why: >-
      The keys are different, so both settings can stay. The order of keys in a YAML mapping means
      nothing.
